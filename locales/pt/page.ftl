### Model-written.

formats = { "pt-BR" }
keyboard-rows = { $region ->
   *[other] { "qwertyuiop asdfghjklç zxcvbnm" }
}
todays-word = Palavra do dia
asked-once-more = De novo
word-number = Palavra { $number } de { $words }
lesson = Aula
results-file-name = wordrace resultados { $date }
which-column = Qual coluna tem as palavras? Escolha abaixo.
homework-called = Tarefa { $code }
list-is-empty = Essa lista está vazia. Ponha uma palavra em cada linha.
link-is-not-whole = Esse link está incompleto. A chave docente tem 24 letras e números.
name-has-begun = Você é { $name }, porque { $typed } já começou. Era você? No menu, escolha “Comecei em outro aparelho”.
no-connection = Sem conexão. Reconectando…
no-answer-yet = O servidor ainda não respondeu…
room-has-closed = Sua sala fechou enquanto você estava fora.
word-of-date = Palavra de { $date }
close = Fechar
copy-this = Copie isto
copied = Copiado.
no-go-back = Não, voltar

page-language = Idioma
words-language = Palavras em
name-is-needed = Antes, digite um nome para os outros verem.
bad-code = Um código tem cinco letras e números, como K7PXM. O de uma turma tem oito.
damaged-invitation = O código do seu link está incompleto. Peça o código a quem comanda a sala e corrija abaixo.
watch-again = Assistir de novo
play-instead = Prefiro jogar
host-a-game = Criar um jogo
host-about = Festa, aula ou tarefa de casa
race-the-bots = Contra os bots
bots-about = Comece já, sem esperar ninguém
the-ladder = A escada
ladder-about = Vença bots cada vez melhores
you-are-challenged = Você recebeu um desafio
see-the-challenge = Ver o desafio
call-bots = Chamar bots
call-ghosts = Chamar fantasmas
more-ghosts = Mais fantasmas
ghost-mark = fantasma
challenge-a-friend = Desafiar alguém
challenge-back = Desafiar de volta
send-the-link = Enviar o link
play-fresh-words = Jogar palavras novas
pass-it-on = Repassar
see-your-answer = Ver sua resposta
take-the-answer = Aceitar
time-taken = Tempo
next-rung = Novo degrau
daily-about = Uma por dia. Mantenha a sequência
for-teachers = Para professores
what-is-stored = O que é guardado
my-class-about = Minha turma e atividades
open-rooms = Salas abertas
just-watch = Só assistir
your-homework = Sua tarefa { $code }
join-room = Entrar na sala { $code }
start = Começar
join = Entrar
play = Jogar
your-name = Seu nome
playing-now = { $count } jogando agora
room-or-homework-code = Código de sala, turma ou tarefa
got-a-code = Tem um código?
go = Ir
go-on-from-another-device = Continuar de outro aparelho
began-on-another-device = Comecei em outro aparelho
another-game = Outro jogo
personal-code-about = O outro aparelho mostra o seu código pessoal abaixo da palavra.
personal-code = Código pessoal
go-on = Seguir
open-rooms-about = Qualquer pessoa pode entrar numa sala aberta. As partidas começam sozinhas.
playing-count = { $count } jogando
open-a-room = Ou abra uma, com qualquer nome
open = Abrir
returning = Voltando ao seu jogo…
leave-it = Sair do jogo
open-in-another-tab = Seu jogo está aberto em outra aba
play-here-instead = Jogar aqui
join-as-another-player = Entrar como outra pessoa
back-to-the-start = Voltar ao início
what-are-you-hosting = O que você quer criar?
a-party = Uma festa
party-about = Os amigos entram com um código, e você também joga. Apostem corrida, girem a roleta ou escolham palavras uns para os outros.
big-screen-party = Uma festa no telão
big-screen-about = Esta tela mostra o tabuleiro a todos. Cada um joga no seu celular.
a-lesson = Uma aula
lesson-about = Sua lista, como treino ou teste. Os alunos ouvem cada palavra ou leem a dica, e você vê quem tem dificuldade.
a-class-for-the-term = Uma turma para o ano todo
term-about = Alunos, listas, tarefas e resultados, semana após semana. Sem contas.

feed-free-letter = Letra grátis: { $letter }
feed-notice = { $notice ->
    [Watching] { $who } está assistindo
    [Dropped] { $who } perdeu a conexão
    [Returned] { $who } voltou
    [Quit] { $who } saiu
    [Kicked] Quem comanda removeu { $who } da sala
    [ChoseNextWord] { $who } escolheu a próxima palavra e fica fora dessa rodada
   *[Joined] { $who } entrou
}
bankrupt = Perde tudo
lose-a-turn = Perde a vez
feed-hit = { $me ->
    [yes] Você
   *[no] { $who }
} achou { $cells ->
    [1] { $letter }
   *[other] { $cells } × { $letter }
}
feed-miss = { $me ->
    [yes] Você
   *[no] { $who }
} errou com { $letter }

feed-solved = { $me ->
    [yes] Você
   *[no] { $who }
} resolveu

feed-wrong-word = { $me ->
    [yes] Você
   *[no] { $who }
} errou a palavra
feed-repeat = { $me ->
    [yes] Você
   *[no] { $who }
} repetiu { $letter }
feed-new-host = { $who } agora comanda a sala
feed-paused = { $paused ->
    [yes] O jogo foi pausado
   *[no] O jogo continua
}
feed-locked = { $locked ->
    [yes] A sala foi trancada
   *[no] A sala foi destrancada
}
feed-spun = { $me ->
    [yes] Você
   *[no] { $who }
} tirou { $wedge }
feed-paid = { $me ->
    [yes] Você
   *[no] { $who }
} pagou { MONEY($amount) }
feed-earned = { $me ->
    [yes] Você
   *[no] { $who }
} ganhou { MONEY($amount) }
feed-turn-missed = { $me ->
    [yes] Você
   *[no] { $who }
} ficou sem tempo
feed-choice-missed = { $me ->
    [yes] Você
   *[no] { $who }
} não escolheu a tempo
feed-setter-paid = { $me ->
    [yes] Você
   *[no] { $who }
} ganhou { MONEY($amount) } pela palavra
feed-waiting = { $who } quer entrar
feed-consoled = Ninguém resolveu, então você ganha { MONEY($amount) }
feed-only-vowels = Só restam vogais, e são grátis
feed-on-team = Você está na equipe { $team }
seconds-left = { $seconds ->
    [1] Falta { $seconds } segundo
   *[other] Faltam { $seconds } segundos
}
spoken-last-call = Última chance! Digite a palavra.
chat = Chat
moves-and-chat = Jogadas e chat
chat-message = Mensagem do chat
say-something = Diga algo
say-to-team = Diga à sua equipe
send = Enviar
only-to-my-team = Só para a equipe

menu = Menu
how-to-play = Como jogar
invite = Convidar
all-scores = Ver o placar
scores = Placar
leaders = Ranking
my-record = Meu histórico
as-the-host = No comando
leave-the-game = Sair do jogo
ask-to-leave = Sair do jogo?
your-work-is-saved = O que você fez está salvo.
host-is-leaving = Você comanda a sala. Outra pessoa assume, ou a sala fecha se não sobrar ninguém.
ask-to-end-match = Encerrar a partida?
ending-match-about = Ela acaba para todos, com o placar como está.
take-a-seat = Entrar no jogo
big-screen-ends = Esta tela deixa de ser o telão, e você joga nela.
locked = Trancada
teacher-is-leaving = A aula fica como está, e ninguém assume o seu lugar.
place-is-given-up = Você perde o seu lugar nesta sala.
leave = Sair
how-to-play-by-touch = Toque numa letra para tentar, ou digite a palavra inteira para resolver.
how-to-play-by-keys = No teclado, digite uma letra ou a palavra e aperte Enter. Esc apaga. Na roleta, basta Enter para girar.
rule-is = { $rule }: { $value }
rule-name = { $rule ->
    [mode] Jogo
    [pack] Palavras
    [rounds] Rodadas
    [difficulty] Dificuldade das palavras
    [final] Última rodada
    [teams] Equipes
    [kind] Tipo
    [ask] Palavra com dica
    [capitals] Maiúsculas
    [pace] Ritmo
    [order] Ordem
    [names] Nomes
    [accents] Acentos
    [tries] Tentativas por palavra
    [round-time] Tempo por palavra
    [turn-time] Tempo por jogada
    [cooldown] Espera entre letras
    [tie-window] Conta como empate até
    [pause] Intervalo entre palavras
    [stall] Ajuda após
   *[other] { $rule }
}
can-join-again = { $name } pode entrar de novo.
pause = Pausar
skip-this-word = Pular a palavra
end-the-lesson = Encerrar a aula
end-the-match = Encerrar partida
unlock-the-room = Destrancar a sala
lock-the-room = Trancar a sala
turn-chat-off = Desligar o chat
turn-chat-on = Ligar o chat
let-back = Readmitir { $name }
let-somebody-back = Readmitir alguém
set-the-next-word = Escolher a próxima palavra (você não joga)
set = Usar
is-out = { $name } saiu da sala. Para readmitir, use o menu.
show-their-chat = Mostrar mensagens
hide-their-chat = Ocultar mensagens
report = Denunciar
bot-about = É um bot. Só vê o que você vê.
move-to-team = Mover para { $team }
new-name = Novo nome
rename = Renomear
remove-from-the-room = Remover da sala
report-player = Denunciar { $name }
report-about = A administração do servidor recebe o seu nome, o dessa pessoa e as últimas mensagens da sala.
what-happened-optional = O que aconteceu? (opcional)
send-the-report = Enviar denúncia
no-leaders-yet = Ninguém ainda. Uma rodada conta quando duas pessoas jogam.
rounds-played = Rodadas
solved = Resolvidas
misses = Erros
rank = Posição
no-rank = ainda não
nearly-there = Quase lá
chat-unread = Chat, com mensagens novas
turn-sound-on = Ligar o som
turn-sound-off = Desligar o som
newcomers = Esperando para entrar
waiting-to-come-in = { $more ->
    [0] { $name } quer entrar.
   *[other] { $name } e mais { $more } querem entrar.
}
count-waiting = { $count ->
    [1] Alguém quer entrar.
   *[other] { $count } pessoas querem entrar.
}
see-who = Ver quem
let-in = Aceitar
let-all-in = Aceitar todos
refuse = Recusar

qr-code = Código QR do link
spoken-code = Código { $symbols }
in-a-terminal = Ou no terminal: { $command }
join-at = Abra { $address } e digite
copy-link = Copiar link
address-is-local = Este endereço só funciona neste computador.
words = Palavras
clues = Dicas
categories = Categorias
first-row = 1ª linha
work-it-out = Detectar
is-a-heading = É cabeçalho
is-a-word = É palavra
language-of-words = Idioma das palavras
language-of-clues = Idioma das dicas
same-language = O mesmo
sentences = Frases
right-answers = Respostas certas, separadas por |
sheet = Aba
which-sheet = Qual aba tem as palavras?
is-first-row-a-heading = A primeira linha é um cabeçalho ou uma das palavras?
it-is-a-heading = É um cabeçalho
it-is-a-word = É uma das palavras
use-all-rows = Usar todas estas linhas
use-row = Usar a linha { $number }
cell-at = Linha { $row }, coluna { $column }
answers-of-row = Respostas certas da linha { $number }
left-out-because = Ignorada: { $reason }.
list-remark = Obs.: { $remark }.
earlier-rows = Anteriores
later-rows = Próximas
rows-shown = Linhas { $first } a { $last } de { $rows }
list-is-cut = Esta lista é longa demais para ser vista inteira ou alterada aqui.
add-a-row = + Linha
add-clues = + Dicas
add-sentences = + Frases
ask-the-other-way-round = Perguntar ao contrário
capitals-as-typed = Todas as palavras começam com maiúscula, então os alunos não precisam usá-la.
capitals-count = Exigir a maiúscula
taken-to-be-in = Consideramos que as palavras estão em { $language }. Se o idioma for outro, escolha acima.
use-these-words = { $count ->
    [1] Usar esta palavra
   *[other] Usar as { $count } palavras
}
choose-another-list = Escolher outra lista
encoding = Codificação
worked-out = Detectar ({ $encoding })
choose-a-file = Escolha um arquivo ou solte-o aqui
file-kinds = Planilha (xlsx, ods, CSV) ou texto
paste-words = Ou cole ou digite as palavras
list-example =
    exceção - O que foge à regra
    chuchu - Legume verde-claro
words-are-hidden = As palavras estão ocultas para a sala.
room-can-see-words = A sala pode ver as palavras.
show-the-words = Mostrar
hide-the-words = Ocultar
read-the-list = Ler a lista
choose-word-column = Escolha a coluna que tem as palavras.
not-used = Não usada

column-number = Coluna { $number }
words-read = { $count ->
    [1] { $count } palavra lida
   *[other] { $count } palavras lidas
}
rows-left-out = { $count ->
    [1] ({ $count } linha ignorada)
   *[other] ({ $count } linhas ignoradas)
}
start-the-match = Começar a partida
waits-for-host = { $host } já vai começar…
waits-for-teacher = Espere um pouco, a aula já vai começar…
starts-with-a-player = A partida começa quando alguém jogar.
starts-in = A partida começa em { $seconds } s.
you-are-watching = Você está assistindo
you-are-in = Você entrou, { $name }!
mode-title = { $mode ->
    [wheel] Roleta
    [setters] Revezamento
    [class] Individual
    [lesson] Aula
    [test] Teste
    [daily] Palavra do dia
   *[race] Corrida
}
add-bot = { $level ->
    [Easy] + Bot fácil
    [Hard] + Bot difícil
   *[Medium] + Bot médio
}
pupil-count = { $count ->
    [1] { $count } aluno
   *[other] { $count } alunos
}
nobody-here-yet = Quem entrar aparece aqui.
no-bots = Sem bots
shuffle-teams = Sortear equipes
join-team = Ir para { $team }
teams-off = Sem equipes
off = Desligado
rule-value = { $value ->
    [practice] Treino
    [test] Teste
    [clue] Mostra a dica
    [voice] É só ditada
    [both] Também é ditada
    [own] Cada um no seu
    [together] Todos juntos
    [list] Como na lista
    [shuffled] Aleatória
    [typed] Os alunos digitam
    [generated] Nomes de animais
    [approved] Eu aceito um a um
    [fold] Opcionais (e = é)
    [strict] Obrigatórios
    [mixed] Mista
    [easy] Fácil
    [hard] Difícil
    [on] Vale o dobro
    [off] É como as outras
    [unlimited] Sem limite
    [double] O dobro das letras
    [auto] Automática
   *[other] { $value }
}
capitals-value = { $value ->
    [strict] Obrigatórias
    [fold] Não contam
   *[auto] Conforme a lista
}
one-round-each = { $rounds }, uma para cada
the-final = Final × 2
more-rules = Mais regras
mode-about = { $mode ->
    [wheel] Gire, peça letras e resolva. Ideal para 2 a 4
    [setters] Um de cada vez escolhe a palavra
    [class] Cada um no seu tabuleiro. Bom para muita gente
    [lesson] Toda a sua lista, como treino ou teste
   *[race] Um tabuleiro, todos ao mesmo tempo
}
the-game = O jogo
your-own-words = Suas palavras

ask-to-end-lesson = Encerrar a aula?
ending-lesson-about = Quem ainda não terminou terá de parar. Os resultados ficam guardados.
end-it = Encerrar
the-class = A turma
done-count = { $done ->
    [1] { $done } de { $pupils } terminou
   *[other] { $done } de { $pupils } terminaram
}
stuck-count = { $count ->
    [1] { $count } travou
   *[other] { $count } travaram
}
next-word = Próxima
pupil-is-done = Terminou ✓
away = Ausente
stuck-on = Travou em { $word }
play-the-lesson-again = Repetir a aula
practice = Treino
practice-about = Correções e ajuda, até acertar cada palavra
a-test = Teste
test-about = Uma tentativa por palavra, respostas só no fim
test-at-home-about = Em casa, a palavra sem dica é ditada pelo aparelho, ou o aluno olha, cobre e escreve. Os resultados mostram como foi.
start-the-test = Começar o teste
finish-the-test = Encerrar o teste
no-voice-read-aloud = Este aparelho não tem voz no idioma da lista. Desligue o projetor, mostre as palavras e leia em voz alta.
show-words-to-read = Mostrar as palavras para ditar
i-read-aloud = Eu dito as palavras
ask-to-go-on = { $count ->
    [1] { $count } aluno não terminou esta palavra. Seguir?
   *[other] { $count } alunos não terminaram esta palavra. Seguir?
}
going-on-about = { $is_test ->
    [yes] Para quem não entregou a resposta, conta como erro.
   *[no] Quem não terminou verá como se escreve.
}
start-the-lesson = Começar a aula
try-the-lesson-yourself = Experimentar a aula
lesson-has-ended = A aula terminou
turn-projector-off = Os resultados mostram nomes e respostas: desligue o projetor antes.
see-the-marks = Ver resultados
how-it-is-played = Como funciona
play-a-party-game-instead = Trocar por um jogo de festa
words-ready = { $count ->
    [1] ✓ { $count } palavra pronta
   *[other] ✓ { $count } palavras prontas
}
first-your-list = Primeiro, a sua lista
change-the-list = Alterar a lista
changes-not-in-use = Há alterações na lista que não estão em uso.
see-the-changes = Ver
drop-the-changes = Descartar
your-list = Sua lista
too-many-words = Essa lista tem { $words } palavras, e uma aula aceita no máximo { $most }.
list-about = Uma palavra por linha. Ao lado, você pode pôr uma dica, uma tradução ou uma frase. A palavra sem dica é ditada.
homework = Tarefa de casa
due-date-optional = Prazo (opcional)
set-as-homework = Passar como tarefa
the-homework-is-set = A tarefa foi passada
due-for = para { $date }
pupils-open = Os alunos abrem { $link } ou digitam
this-link = este link
copy-the-pupils-link = Copiar o link dos alunos
own-link-opens = Só o seu link abre os resultados, até { $date }. Antes de fechar esta aba, copie-o ou deixe este navegador lembrar dele. Não o divulgue.
remember-these-marks = Lembrar estes resultados neste navegador, em “Para professores”. Não marque se os alunos o usam.
homework-marks = Resultados da tarefa
copy-my-link = Copiar meu link
back = Voltar
teacher = Prof.
ask-to-drop-work = Sair sem salvar?
changes-not-saved = Suas alterações não foram salvas.
legend-right = de primeira

the-question = A pergunta
your-answer = Sua resposta
hear-it-again = Ouvir
slower = Devagar
look-at-the-word = Olhar a palavra
look-again = Olhar de novo
no-sound-look = Sem som? Veja a palavra
cover-it = Cobrir
hand-in = Entregar
then-hand-in = Quando terminar, aperte Entregar.
listen-and-type = Ouça e escreva a palavra.
look-cover-write = Olhe a palavra, cubra e escreva.
look-then-cover = Olhe bem. Depois cubra.
type-from-memory = Agora escreva a palavra.
type-word-for-clue = Qual é a palavra? Escreva.
tap-the-letters = Monte a palavra com algumas destas letras.
try-again-after = { $advice } Tente de novo.
spelt-rightly = Muito bem!
well-done-and-wait = Muito bem! Espere a próxima palavra.
time-is-up-spelt = Acabou o tempo. É assim que se escreve.
read-this-to-me = Leia para mim
help = Ajuda
how-long = Tamanho
a-letter = Uma letra
letter-bank = Letras soltas
show-me = Mostrar
i-do-not-know = Não sei
cannot-type-it = Não consigo escrever aqui
shift-key = Letra maiúscula
space-key = Espaço
test-done = Teste feito!
words-learnt = Você aprendeu
words-known = Você já sabe
you-typed = Você escreveu { $typed }
practise-again = Treinar de novo
back-to-my-list = Voltar à lista
reading-and-typing = Ler e escrever
reading-sample = O bode bebe do balde do Pedro.
easy-to-read = Letras mais fáceis de ler, com mais espaço
paper = Papel
paper-colour = { $colour ->
    [cream] Creme
    [blue] Azul
    [green] Verde
    [pink] Rosa
   *[other] Normal
}
keys-in-order = Teclas na ordem a b c
own-keyboard = Usar também o teclado do aparelho
done = Pronto

spoken-board = Tabuleiro: { $cells }
choose-for-the-others = Escolha uma palavra para os outros
choosing-about = Ganha mais quem escolhe uma palavra difícil, mas que alguém acerte.
or-your-own = Ou escreva a sua
hint-optional = Dica (opcional)
spoken-move = { $right ->
    [yes] acerto
   *[no] erro
}
daily-won = Você acertou a palavra do dia!
daily-lost = Hoje não deu
your-moves = Suas jogadas: { $moves }
streak = Sequência
day-count = { $count ->
    [1] { $count } dia
   *[other] { $count } dias
}

share = Enviar
copy-my-result = Copiar resultado
homework-done = Tarefa feita!
lesson-done = A aula acabou!
right-of = { $right } de { $words }
words-to-practise = Palavras para treinar
practice-done = Treino feito!
teacher-can-see-it = Seu professor ou professora já pode ver.
stay-for-more = Se a aula for continuar, fique aqui.
letter-or-word = Letra ou palavra
type-the-word = Escreva a palavra
guess = Tentar
solve = Resolver
check = Conferir
letters = Letras
backspace = Apagar
key-is-in-word = { $hit ->
    [yes] está na palavra
   *[no] não está na palavra
}
key-guesses = seus palpites: { $count }
the-next-word = A próxima palavra
your-move = Sua jogada
feed = Jogadas
the-word = A palavra
saved-as-you-go = Salvo a cada passo. Código pessoal para outro aparelho: { $code }
word-of-setter = Palavra de { $name }
not-in-it = Não tem:
paused = Em pausa
spoken-tries = { $count ->
    [1] Resta { $count } tentativa
   *[other] Restam { $count } tentativas
}
last-round-not-saved = O servidor ainda não conseguiu salvar a última rodada.
teams-are-tied = As equipes { $teams } empataram!
well-played = Valeu pelo jogo!
it-is-a-tie = Deu empate!
you-win = Você venceu!
player-wins = { $name } venceu!
that-is-you = (você)
play-again = Jogar de novo
change-the-game = Mudar o jogo
save-results = Salvar resultados
host-can-start = { $host } pode começar outra partida.
next-match-starts-in = A próxima partida começa em { $seconds } s.
lobby = Lobby
is-away = ausente
in-the-pot = pote { MONEY($amount) }
has-left = saiu
player = Nome
guesses = Palpites
reward = Prêmio
watcher-count = { $count ->
    [1] { $count } pessoa assistindo
   *[other] { $count } pessoas assistindo
}
out-of-time = Acabou o tempo!
nobody-got-it = Ninguém acertou.
own-hit = Tem { $letter }!
own-miss = Não tem { $letter }.
own-repeated-hit = A letra { $letter } já saiu.
you-got-it = Você acertou!

that-is-not-it = Não é essa.
got-it-and-gained = Você acertou! { GAIN($amount) } nesta rodada
how-it-is-spelt = É assim que se escreve.
many-got-it = { $count } pessoas acertaram!
others-got-it = Acerto de { $names }!
the-round-is-over = A rodada terminou.
round-not-saved = O servidor ainda não conseguiu salvar esta rodada.
get-ready = Prepare-se para a próxima palavra…
own-wedge = Você tirou { $wedge }!
own-turn-missed = Seu tempo acabou.
pot-changes = Seu pote: { GAIN($amount) }
advice-skipped = Você está perdendo a vez. Toque numa letra para voltar.
turn-for-amount = É a vez de { $name }, valendo { MONEY($amount) } por letra.
advice-last-call = Última chance! Digite a palavra: vale metade.
last-call-for-others = Última chance!
advice-finished = Esperando os outros…
advice-out-of-tries = Suas tentativas acabaram.

advice-cooldown = Espere um pouco para outra letra. Resolva quando quiser.
advice-pick = Escolha uma letra!
advice-pick-or-solve = Escolha uma letra ou digite a palavra.
spin-or-buy = Gire, compre uma vogal por { MONEY($price) } ou resolva e leve { MONEY($pot) }.
advice-spin = Sua vez! Gire a roleta.
spin = Girar
