### Model-written.

own-name = NOME

mode-summary = { $mode ->
    [class] A mesma palavra, cada um no seu tabuleiro. Terminar vale $ 1000, menos $ 100 por erro.
    [lesson] Escreva cada palavra. Você vê o que errou e pode pedir ajuda. As palavras que errar voltam no fim.
    [test] É um teste: uma tentativa por palavra, sem ajuda. As respostas aparecem no fim.
    [wheel] Um de cada vez: gire e peça uma consoante, ou compre uma vogal por $ 250. Quem acerta continua. Só quem resolve leva o pote.
    [setters] Um de cada vez escolhe a palavra. Os outros adivinham, cada um no seu tabuleiro, com até 8 erros. Ganha mais a palavra difícil que alguém acerte.
    [daily] A palavra do dia é igual para todos. Com três erros vem uma dica; com seis, acabou. Você pode sair e continuar ainda hoje.
    [challenge] Um tabuleiro só seu. Cada letra revelada vale $ 100, e cada erro custa $ 100. Todos recebem a mesma ajuda nos mesmos momentos.
   *[race] Um só tabuleiro. Cada letra rende, cada erro custa, quem resolve leva o resto.
}
team-name = { $team ->
    [Red] Rubi
    [Blue] Azul
    [Green] Verde
    [Purple] Púrpura
    [Teal] Turquesa
    [Orange] Laranja
    [Silver] Cinza
    [Yellow] Ouro
   *[other] { $team }
}
a-head = por pessoa
pack-name = { $pack ->
    [english] inglês
    [spanish] espanhol
    [french] francês
    [german] alemão
    [portuguese] português
    [pizza] pizza (inglês)
    [animals] animais (inglês)
    [food] comida (inglês)
    [places] lugares (inglês)
    [science] ciência (inglês)
    [sport] esportes (inglês)
    [nature] natureza (inglês)
    [home] casa (inglês)
    [jobs] trabalho (inglês)
    [arts] artes (inglês)
    [phrases] frases (inglês)
    [programming] software (inglês)
    [list] lista
   *[other] { $pack }
}
duration = { $unit ->
    [ms] { $amount } ms
    [m] { $amount } min
    [h] { $amount } h
   *[s] { $amount } s
}
team-called = Equipe { $team }
hosts-list = lista da sala, com { $entries }
team-chat = (equipe) { $text }

round-of = Rodada { $number } de { $rounds }
final-counts-double = É a final! Tudo vale o dobro.
the-word-was = A palavra era { $word }
hint-is = Dica: { $hint }
words-are = Palavras: { $words }
letter-count = { $count ->
    [1] { $count } letra
   *[other] { $count } letras
}
your-turn = É a sua vez.
from-the-server = Do servidor: { $text }
report-sent = Sua denúncia contra { $name } foi enviada à administração do servidor.
marks-deleted = A atividade foi apagada, com os resultados.
wait-for-approval = Espere até a sua entrada ser liberada.
list-too-large = Essa lista é grande demais: o limite é de { $kib } KiB.
needs-encryption = Aulas, tarefas e resultados exigem uma conexão criptografada, e esta não é. Entre por https ou ssh. A administração do servidor ativa o https com --domain.
motto = Uma palavra, um tabuleiro. Quem adivinha primeiro?
this-week = Esta semana
all-time = Geral
player-count = { $count ->
    [1] { $count } jogador
   *[other] { $count } jogadores
}
team-wins = A equipe { $team } venceu!
turn-of = É a vez de { $name }.
tie-broken-by-time = { $faster } e { $slower } ganharam o mesmo, mas { $faster } levou menos tempo.
your-word-earned = Sua palavra, { $word }, rendeu { MONEY($pay) }.

too-late = A jogada chegou tarde para essa palavra e não valeu.

recap-right = { $name } em { $seconds } s
recap-wrong = { $name } tentou “{ $typed }”
recap-wrong-unread = { $name } tentou outra palavra
and-more = e mais { $count }
award-fastest = Acerto mais rápido
award-fastest-for = { $word } em { $seconds } s
award-boldest = Erro mais ousado
award-boldest-for = “{ $typed }”, com { $hidden } de { $letters } letras ocultas
award-boldest-unread = com { $hidden } de { $letters } letras ocultas
award-comeback = Melhor virada
award-comeback-for = do { $from }º para o { $to }º lugar
wins-so-far = Vitórias
your-word-is = Sua palavra: { $word }

challenge-code-is = Código do desafio: { $code }
challenges-you = { $name } desafia você
your-challenge = Seu desafio
challenge-is-gone = Este desafio não existe mais
challenge-went-on = Sua corrida já avançou em outra janela, por isso termina aqui.
challenge-to-beat = { $words ->
    [1] Uma palavra
   *[other] { $words } palavras
}, e { MONEY($reward) } para superar.
challenge-words-left = Você já começou, e { $words ->
    [1] falta uma palavra
   *[other] faltam { $words } palavras
}.
challenge-words-known = Você já conhece estas palavras.
challenge-won = Você venceu { $name }!
challenge-lost = { $name } continua na sua frente.
challenge-tied = Você empatou com { $name }.
challenge-waits-for-store = Seu resultado está a caminho da tabela.
challenge-about = Quem abrir joga as mesmas palavras, ao lado dos fantasmas dos melhores. Vale por 30 dias. Abra você também para ver quem já jogou.
challenge-row-unfinished = não terminou
name-ghost = { $name } (fantasma)
ghost-finished = O fantasma de { $name } terminou a palavra.
rivals-miss = Letra grátis: “{ $letter }” não está na palavra
nobody-else-is-here = Só tem você aqui.
company-leaves = Chegou alguém, então os bots e os fantasmas vão embora.
no-ghosts = Ninguém deixou um fantasma para você ainda, então vieram bots.

ladder-rung = Degrau { $rung } de { $rungs }
ladder-climbed = Você subiu o degrau { $rung } de { $rungs }.
ladder-topped = Você chegou ao topo da escada!
ladder-not-climbed = Vença uma partida inteira para subir o degrau { $rung } de { $rungs }.
by-skill = Por nível
no-skill-leaders = Ninguém ainda. É preciso jogar { $rounds } rodadas valendo nível.
bots-ratings = Os níveis dos bots são { $easy }, { $medium } e { $hard }.
record-rating = Nível
record-wins = Vitórias
record-best-match = Melhor partida
record-quickest = Acerto mais rápido
record-ladder = Degraus
so-many-of = { $part } de { $whole }
in-seconds = { $seconds } s
miss-count = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
new-word-tomorrow = Amanhã tem palavra nova.
daily-played = Partidas
daily-wins = Vitórias
daily-best-streak = Maior sequência
daily-spread = Vitórias por nº de erros

slip = { $slip ->
    [capital] Quase! Confira maiúscula e minúscula.
    [accent] Quase! Confira acento, til ou cedilha.
    [apostrophe] Quase! Confira o apóstrofo.
    [spacing] Quase! Confira espaço ou hífen.
    [article_missing] Falta o artigo.
    [article_wrong] Quase! Confira o artigo.
    [article_extra] Aqui não tem artigo.
   *[other_word] Não é essa a palavra.
}
letters-wrong = { $count ->
    [1] Uma letra está errada.
   *[other] { $count } letras estão erradas.
}
letters-missing = { $count ->
    [1] Falta uma letra.
   *[other] Faltam { $count } letras.
}
letters-extra = { $count ->
    [1] Tem uma letra a mais.
   *[other] Tem { $count } letras a mais.
}
letters-swapped = Duas letras trocaram de lugar.
also-right = Também vale: { $answers }
listen-to-your-teacher = Ouça o ditado e escreva a palavra.
answer-is-in = Resposta entregue. Espere a próxima palavra.
wait-for-next-word = Espere a próxima palavra.
answers-are-in = Respostas entregues. Você vai ver como se saiu quando o teste acabar.
answer-waits-for-store = Sua resposta ainda não foi salva. Ela está esperando o servidor, então não saia daqui.
answers-wait-for-store = { $count ->
    [1] O servidor não consegue salvar agora. { $count } resposta está em espera, ainda sem correção.
   *[other] O servidor não consegue salvar agora. { $count } respostas estão em espera, ainda sem correção.
}
missed-it-earlier = Você errou esta palavra antes.
nothing-is-due = Está tudo em dia. Muito bem!
words-to-practise-title = Palavras para eu treinar
homework-done-before = Você já fez esta tarefa e acertou { $right } de { $words }. Agora é só para treinar.

not-sent = Não foi enviado: a conexão caiu.
did-not-count = A conexão caiu, e isto não contou: { $moves }
may-not-have-arrived = Seu último envio pode ter se perdido quando a conexão caiu.
seat-expired = Você ficou fora muito tempo e perdeu o lugar, então este é um novo.

spoken-blank = vazio
spoken-space = próxima palavra
spoken-mark = { $mark ->
    [hyphen] hífen
    [apostrophe] apóstrofo
    [comma] vírgula
    [period] ponto
    [exclamation] ponto de exclamação
    [question] ponto de interrogação
   *[other] { $mark }
}

daily-solved = wordrace do dia { $date }: { $misses ->
    [0] resolvi sem errar
    [one] resolvi com { $misses } erro
   *[other] resolvi com { $misses } erros
}
daily-not-solved = wordrace do dia { $date }: não resolvi
daily-streak = { $days ->
    [1] Sequência: { $days } dia
   *[other] Sequência: { $days } dias
}

## During a round

host-ended-round = Quem comanda encerrou a rodada.
copy-the-word = É assim que se escreve. Agora escreva você.
advice-setter = Os outros tentam adivinhar a sua palavra.
own-pick = Você escolheu { $letter }.
picks-are-in = Já escolheram: { $picked } de { $players }.
call-consonant = Peça uma consoante, valendo { MONEY($amount) } cada.
advice-free-vowel = Peça uma vogal grátis ou digite a palavra.
other-chooses = { $name } está escolhendo a próxima palavra…
own-repeated-miss = A letra { $letter } já foi tentada.
