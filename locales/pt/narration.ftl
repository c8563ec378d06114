### Model-written.

move-hit = { $me ->
    [yes] Você
   *[no] { $name }
} achou { $count } “{ $letter }”{ $finished ->
    [yes] {" "}e terminou
   *[no] {""}
}
move-miss = { $me ->
    [yes] Você
   *[no] { $name }
} errou com “{ $letter }”
move-repeat = { $me ->
    [yes] Você
   *[no] { $name }
} repetiu “{ $letter }”
move-solve = { $me ->
    [yes] Você
   *[no] { $name }
} resolveu
move-wrong-solve = { $me ->
    [yes] Você
   *[no] { $name }
} errou a palavra
recap-solved-by = Quem resolveu: { $solves }
recap-wrong-solves = Erros: { $solves }
quoted = “{ $text }”
award-is = { $award }: { $name }, { $feat }
tally-is = { $title }: { $wins }
move-seen-by-setter = { $name } achou “{ $letter }”
free-letter = Letra grátis: “{ $letter }”
once-more = De novo, uma palavra que você errou
time-is-up = Acabou o tempo.
no-tries-left = Ninguém tem mais tentativas.
round-abandoned = Não sobrou ninguém para adivinhar.

notice-joined = { $name } entrou.
notice-watching = { $name } está assistindo.
notice-dropped = { $name } perdeu a conexão.
notice-returned = { $name } voltou.
notice-quit = { $name } saiu do jogo.
notice-kicked = Quem comanda removeu { $name } da sala.
notice-chose-next-word = { $name } escolheu a próxima palavra e fica fora dessa rodada.

new-host = { $me ->
    [yes] Agora você comanda a sala. /help mostra o que pode fazer.
   *[no] Agora { $name } comanda a sala.
}
now-paused = { $paused ->
    [yes] O jogo foi pausado.
   *[no] O jogo continua.
}
now-locked = { $locked ->
    [yes] A sala foi trancada.
   *[no] A sala foi destrancada.
}
now-chat = { $chat ->
    [yes] Chat ligado.
   *[no] Chat desligado.
}
rule-changed = Regra alterada. { $rule }: { $value }
rule-label = { $rule ->
    [mode] Jogo
    [rounds] Rodadas
    [difficulty] Dificuldade
    [final] Final
    [teams] Equipes
    [kind] Tipo
    [ask] Pergunta
    [capitals] Maiúsculas
    [pace] Ritmo
    [order] Ordem
    [names] Nomes
    [accents] Acentos
    [tries] Tentativas
    [round-time] Tempo/rodada
    [turn-time] Tempo/jogada
    [cooldown] Entre letras
    [tie-window] Empate até
    [pause] Intervalo
    [stall] Ajuda após
    [bots] Bots
   *[words] Palavras
}
rule-setting = { $value ->
    [race] corrida
    [class] individual
    [lesson] aula
    [wheel] roleta
    [setters] revezamento
    [daily] do dia
    [challenge] desafio
    [practice] treino
    [test] teste
    [clue] dica
    [voice] voz
    [both] dica e voz
    [own] próprio
    [together] todos juntos
    [shuffled] aleatória
    [typed] digitados
    [approved] aprovados
    [mixed] mista
    [easy] fácil
    [hard] difícil
    [unlimited] sem limite
    [auto] auto
    [on] sim
    [off] não
    [fold] não contam
    [strict] contam
    [double] 2× as letras
    [generated] animais
    [list] da lista
   *[other] { $value }
}
try-class-mode = Com tanta gente, no modo individual todos podem pontuar: /set mode class

time-left = Tempo restante: { $time }
last-call = Última chance! { $seconds } s para resolver também, valendo metade.
turn-missed = { $me ->
    [yes] Você
   *[no] { $name }
} ficou sem tempo.
turn-missed-and-skipped = { $me ->
    [yes] Você ficou sem tempo e perde a vez até tentar uma letra.
   *[no] { $name } ficou sem tempo e perde a vez por enquanto.
}
spun = { $me ->
    [yes] Você
   *[no] { $name }
} tirou { $wedge }.
wedge-bankrupt = PERDE TUDO
wedge-lose-a-turn = PERDE A VEZ
pot-earned = { $me ->
    [yes] Você
   *[no] { $name }
} ganhou { MONEY($change) }: { MONEY($pot) } no pote.
pot-paid = { $me ->
    [yes] Você
   *[no] { $name }
} pagou { MONEY($price) }: { MONEY($pot) } no pote.
only-vowels = Só restam vogais, e são grátis.
is-choosing = { $me ->
    [yes] Você escolhe a próxima palavra.
   *[no] { $name } está escolhendo a próxima palavra.
}
choice-missed = { $me ->
    [yes] Você
   *[no] { $name }
} não escolheu a tempo.
setter-paid = { $me ->
    [yes] Você
   *[no] { $name }
} ganhou { MONEY($change) } pela palavra: { $solved } de { $guessers } { $solved ->
    [1] resolveu
   *[other] resolveram
}.
consoled = Ninguém resolveu, então você ganha { MONEY($change) }.
waits-to-come-in = { $name } quer entrar. /approve { $name } deixa entrar; /kick recusa.
somebody-waits-to-come-in = Alguém quer entrar. /class mostra quem.
lesson-is-over = A aula terminou. /report mostra os resultados.
answers-are-stored = Todas as respostas já estão salvas.
word-from-earlier = de uma lista anterior
see-what-is-due = Digite /due para ver todas as suas atividades.
homework-reopened = A tarefa foi reaberta.
homework-now-closed = A tarefa foi fechada. Os resultados ficam.
on-team = Você está na equipe { $team }.
teams-after-round = Equipes: { $totals }
per-head = { $totals } por pessoa
teams-tie = As equipes { $others } e { $last } empataram.

match-is-over = A partida terminou.
match-won = { $me ->
    [yes] Você venceu a partida!
   *[no] { $name } venceu a partida!
}
match-tied = Deu empate: { $names }.
lesson-ends = Fim da aula.
lesson-ends-with = Fim { $what ->
    [homework] da tarefa
    [practice] do treino
    [test] do teste
   *[lesson] da aula
}: de primeira, você acertou { $right } de { $words }.
words-you-know = Você já sabe: { $words }
words-you-learnt = Você aprendeu: { $words }
words-you-need = Para treinar: { $words }
word-and-typed = { $word } (você escreveu { $typed })
bank-is = Letras: { $letters }
read-aloud = Leia em voz alta: { $word }
read-aloud-with = Leia em voz alta: { $word }. “{ $sentence }”
daily-wins-with = { $wins } com { $misses }
daily-move = { $is_right ->
    [yes] acerto
   *[no] erro
}

guide-skipped = Você está perdendo a vez. Tente qualquer letra para voltar.
guide-spell = { $is_test ->
    [yes] Escreva a palavra e aperte Enter. Só vale uma tentativa.
   *[no] Escreva a palavra e aperte Enter.
}
guide-cover = Olhe a palavra. Depois aperte Enter para cobrir, e escreva.
guide-go-on = { $is_right ->
    [yes] Muito bem! Aperte Enter para a próxima palavra.
   *[no] É assim que se escreve. Aperte Enter para a próxima palavra.
}
guide-offered = { $number } para { $word }
guide-choose = Digite { $offer }, ou uma palavra sua, assim: PALAVRA: DICA
guide-last-call = { $may_move ->
    [yes] Última chance! Digite a palavra: vale metade.
   *[no] Última chance para os outros.
}
guide-pick = Escolha uma letra!
guide-spin-or-buy = { $key } gira, a vogal custa { MONEY($price) }, ou digite a palavra.
guide-spin = Sua vez! { $key } gira, ou digite a palavra.

reconnecting = A conexão caiu. Reconectando...
connected-again = A conexão voltou.
leaving-stops-pupils = Sua máquina tem uma aula ou tarefa em andamento: sair a interrompe.
leaving-ends-game = O jogo está na sua máquina: se sair, ele acaba para mais { $others ->
    [1] { $others } pessoa.
   *[other] { $others } pessoas.
}
