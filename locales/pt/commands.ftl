### Model-written.

no-such-command = O comando /{ $verb } não existe. Digite /help para ver a lista.
bad-argument = /{ $verb }: { $reason }.
usage = Digite /{ $verb } { $form ->
    [word] PALAVRA
    [words] PALAVRA, PALAVRA, ...
    [text] TEXTO
    [name] NOME
    [key] CHAVE
    [code] CÓDIGO
    [file] ARQUIVO
    [rule] REGRA VALOR
    [rename] NOME ANTIGO = NOME NOVO
    [column] NOME|NÚMERO|auto
    [language] CÓDIGO|auto
    [encoding] NOME|auto
   *[other] { $form }
}
usage-me = Na sua tarefa, digite /me e o seu código pessoal de cinco caracteres.
usage-due = /due é para quem faz parte de uma turma. Digite /join e o código do seu cartão.
usage-work = Digite /due e depois /work com um dos números da lista.
usage-homework = Digite /homework close, reopen ou delete. /assign passa uma tarefa.
muted = Você não vê mais as mensagens de { $name }.
unmuted = Você voltou a ver as mensagens de { $name }.
muted-too-many = Você já silenciou o máximo de pessoas.
seat-key = Para retomar este lugar, conecte-se de novo e digite: /resume { $key }
no-letter-guessed = Você não tentou nenhuma letra nesta rodada.
lesson-has-no-board = Na aula não há tabuleiro. No treino, /length mostra o tamanho da palavra.
lesson-has-no-scores = Na aula não há placar. No fim, você vê como se saiu.
no-lesson-on = Não há aula em andamento nem ninguém esperando.
no-marks-yet = Nenhuma aula ou tarefa tem resultados aqui. Para uma anterior: /report CHAVE

title-commands = Comandos
help-wheel = /spin               girar a roleta; pedir consoante sem girar também gira
help-lesson =
    /length /letter     ajuda: o tamanho; a próxima letra. Ou tente uma letra
    /bank               ajuda: as letras da palavra e mais algumas
    /pass               ver a palavra para copiar; outro /pass segue adiante
    /look /again        rever a palavra coberta; no fim, começar de novo
help-test = /pass /look         não responder; rever a palavra coberta
help-teams =
    /t TEXTO            falar com a sua equipe; /teams mostra as equipes
    /team EQUIPE        mudar de equipe, entre partidas
help-teams-for-host = /team NOME EQUIPE   mudar alguém de equipe; /shuffle sorteia as equipes
help-player =
    /solve PALAVRA      resolver a palavra inteira
    /say TEXTO          chat; /mute NOME e /unmute NOME valem só para você
    /board /counts      o tabuleiro e os erros; seus palpites por letra
    /scores /rules      o placar; as regras desta sala
    /top /stats         o ranking deste servidor; o seu histórico
    /challenge          após a partida: um link para desafiar amigos
    /bot /ghosts        a sós em sala aberta: enfrentar um bot ou fantasmas
    /rooms              listar as salas abertas; /room NOME entra em uma
    /join CÓDIGO        ir para uma sala privada; /watch CÓDIGO para assistir
    /create /play       criar uma sala privada; parar de assistir e jogar
    /seat               ver a chave para retomar seu lugar com /resume CHAVE
help-classwork =
    /due                o que você tem para fazer, e até quando
    /work NÚMERO        abrir uma dessas atividades
help-report = /report NOME: RAZÃO denunciar alguém à administração do servidor
help-leaving =
    /daily /ladder      ir para a palavra do dia ou para a escada de bots
    quit                sair
help-host =
    /start              começar a partida; depois /pause, /continue, /skip, /end
    /set REGRA VALOR    mudar regra entre partidas; /pack NOME muda as palavras
    /list ARQUIVO       conferir a sua lista; ou digite: /words gato, cão, ema
    /word PALAVRA       escolher a próxima palavra e ficar fora da rodada
    /bot NÍVEL          pôr um bot easy, medium ou hard; /nobots tira todos
    /kick NOME          remover alguém; também /lock, /unlock, /chat on|off
    /save [ARQUIVO]     salvar os resultados desta partida em CSV
    /set mode lesson    usar a lista toda; /class mostra onde está cada aluno
    /set kind test      fazer um teste; nele, /next traz a próxima palavra
    /assign [PRAZO]     passar a lista como tarefa, para sexta ou 2027-01-15
    /report [CHAVE]     resultados da aula ou tarefa; /marks [ARQUIVO] os salva
    /homework close     ou reopen, ou delete: a do último /assign ou /report
    /approve [NOME]     deixar entrar, após uma remoção ou /set names approved
    /rename NOME = NOVO dar outro nome a alguém

title-scores = Placar
title-rules = Regras
title-open-rooms = Salas abertas
title-leaders = Ranking
title-record = Seu histórico
title-preview = Prévia da lista
title-challenge = Desafie alguém
title-teams = Equipes
title-class = Sua turma
title-marks = Resultados
title-homework-set = Tarefa criada

guess-count = { $count ->
    [1] { $count } palpite
   *[other] { $count } palpites
}

round-count = { $count ->
    [1] { $count } rodada
   *[other] { $count } rodadas
}
remark-finished = terminou
remark-challenger = desafiante
remark-you = você
remark-reply = respondeu: /join { $code }
remark-away = ausente
remark-left = saiu
playing-and-watching = { $players } jogando, { $watchers } assistindo
packs-are = Pacotes: { $packs }
no-open-rooms = Ainda não há salas abertas. Entre em uma pelo nome para abri-la.
no-leaders = Ninguém ainda. Uma rodada conta quando duas ou mais pessoas jogam.
record-rounds = Rodadas jogadas
record-solved = Palavras resolvidas
record-guesses = Palpites
record-misses = Erros
record-ranked-rounds = Rodadas no ranking
record-reward = Prêmio no ranking
record-place = Posição geral
record-no-place = nenhuma
preview-word = PALAVRA
preview-category = CATEGORIA
preview-hint = DICA
preview-next =
    /use joga esta lista, e /reverse transforma as dicas em palavras. Para ler
    de outro modo: /column PALAVRA, DICA, CATEGORIA, FRASE (nomes ou números,
    ou só a primeira), /header on|off, /language CÓDIGO, /sheet NOME e
    /encoding NOME.
team-is-empty = ninguém ainda
team-total-is-average = O total é a média do que os membros da equipe ganharam.

word-of = palavra { $number } de { $words }
word-once-more = de novo
pupil-done = terminou
pupil-away = { $place }, ausente
pupil-stuck = { $place }, TRAVOU
pupil-waits = espera para entrar
class-headcount = { $done } de { $pupils } { $done ->
    [1] terminou
   *[other] terminaram
}, { $stuck } { $stuck ->
    [1] travou
   *[other] travaram
}
give-pupils-the-code = Dê o código aos alunos, para entrarem neste servidor.
it-is-due-on = O prazo é { DATE($date) }.
keep-the-key =
    Anote a chave e não a divulgue: ela abre os resultados e não pode ser recuperada.
    /report os mostra agora, e wordrace report ENDEREÇO --key CHAVE, até { DATE($expires) }.

title-due = Atividades de { $pupil }, { $class }
due-kind = { $is_test ->
    [yes] teste
   *[no] treino
}
due-now-in-class = agora, na aula
due-when = { $is_past ->
    [yes] era para { DATE($date) }
   *[no] para { DATE($date) }
}
due-done = fez { $done } de { $words }
due-right = terminou: acertou { $right } de { $words }
due-handed-in = entregue
due-how-to-open = Digite /work e um número para abrir uma atividade.

sheet-assignment = { $name } ({ DATE($date) }, total de { $words })
sheet-unfinished = não terminou: acertou { $right } de { $done }
sheet-to-practise = Palavras para treinar
sheet-late = Atrasos
sheet-late-with = Atraso em
sheet-hardest = Palavras mais difíceis
sheet-word = Palavra
sheet-asked = Nº de vezes
sheet-typed = Escrita como
sheet-pupils = Alunos

marks-of-lesson = Aula de { DATE($date) }
marks-of-homework = Tarefa { $code }, passada em { DATE($date) }
marks-due = para { DATE($date) }
marks-closed = fechada
marks-kept-until = guardada até { DATE($date) }
marks-pupil = Aluno
marks-right = Certas
marks-progress = Progresso
marks-right-first-time = Acertos de primeira
marks-wrong-spellings = Erros de grafia
marks-as-a-test = teste
marks-legend = { $is_test ->
    [yes] ✓ certa, ✗ errada ou sem resposta, · não feita
   *[no] ✓ certa de primeira, ? com ajuda, 2 erros, ✗ não resolvida, · não feita
}
marks-legend-seen = * vista e coberta, não ouvida
marks-legend-begun = … começada e não terminada
marks-finished = Terminaram ({ $count }): { $names }
marks-begun = Não terminaram ({ $count }): { $names }
marks-not-begun = Não começaram ({ $count }): { $names }
marks-late = Com atraso ({ $count }): { $names }
marks-hardest = Mais difíceis: { $words }
marks-of-word = { $word }: { $right } de { $asked } certas
marks-of-word-typed = { $word }: { $right } de { $asked } certas; escreveram: { $spellings }
marks-tally = { $right } de { $asked }
marks-key = /marks salva uma planilha. A chave destes resultados é { $key }
progress-finished = { $is_late ->
    [yes] terminou com atraso
   *[no] terminou
}
progress-begun = { $is_late ->
    [yes] não terminou, em atraso
   *[no] não terminou
}
progress-not-begun = não começou
mark-right = { $was_seen ->
    [yes] certa, depois de olhar
   *[no] certa
}
mark-begun = não terminada
mark-overruled = { $is_right ->
    [yes] contada como certa
   *[no] contada como errada
}
mark-helped = com ajuda
mark-wrong = errada
mark-no-answer = sem resposta
mark-not-solved = não resolvida
mark-mistakes = { $count ->
    [1] { $count } erro
   *[other] { $count } erros
}
mark-asked-again = { $is_right ->
    [yes] (depois acertou)
   *[no] (errou de novo)
}

results-column = { $column ->
    [round] rodada
    [word] palavra
    [player] jogador
    [solved] resolveu
    [guesses] palpites
    [misses] erros
    [reward] prêmio
   *[team] equipe
}
results-solved = { $is_solved ->
    [yes] sim
   *[no] não
}

way-link = link
way-terminal = terminal
way-browser = navegador
way-ssh = ssh
way-network = rede
way-netcat = netcat
other-networks = { $first }, ou então { $others }
netcat-steps = { $command }   (depois um nome e /join { $code })
