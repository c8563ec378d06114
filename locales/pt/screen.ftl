### Model-written.

menu-solo = Contra os bots
menu-ladder = Subir a escada
menu-ladder-about = de bots cada vez melhores
menu-daily = Palavra do dia
menu-daily-about = igual para todos, uma vez por dia
menu-host = Criar um jogo
menu-host-about = { $on_a_server ->
    [yes] numa sala só sua, com código
   *[no] para amigos na sua rede
}
menu-join = Entrar num jogo
menu-join-about = { $on_a_server ->
    [yes] com um código, ou com todos
   *[no] na máquina de alguém ou num servidor
}
menu-held-seat = Voltar ao meu lugar
menu-record = Seu histórico
menu-leaders = Ranking
menu-pack = Palavras
menu-usual-pack = as de sempre
menu-level = Nível dos bots
menu-mixed-levels = fácil e médio
menu-level-is = { $level ->
    [easy] fácil
    [hard] difícil
   *[medium] médio
}
menu-locale = Idioma
menu-name = Seu nome
menu-server = Link ou servidor
menu-server-about = link, SERVIDOR[:PORTA] ou vazio
menu-code = Código da sala
menu-code-about = se você recebeu um
menu-room = Ou uma sala aberta
menu-looking = Procurando jogos na sua rede...
menu-nearby = Jogos na sua rede
menu-wait = Um momento...
menu-type-the-code = Digite o código da tela de quem criou o jogo, ou do seu cartão.
menu-type-the-code-of = { $game }: digite o código, que está na tela de quem o criou.
menu-code-or-room = use um código ou uma sala aberta, não os dois

place-room = sala { $name }
place-code = código { $code }
place-homework = tarefa · seu código { $code }
place-classwork = { $name } · { $work }
does-show-due = atividades
place-challenge = desafio { $code }
place-solo = solo
stage-daily = palavra de { DATE($date) }
stage-choosing = escolha da palavra
stage-lobby = lobby
stage-lesson = aula
stage-round = rodada { $number } de { $rounds }
stage-final = final: tudo vale o dobro
stage-over = fim de jogo
header-watching = assistindo
header-locked = trancada
header-reconnecting = reconectando…
header-no-answer = sem resposta…
header-paused = em pausa
next-round-in = nova rodada em { $seconds }
next-match-in = nova partida em { $seconds }

line-command = Comando
line-answer = Resposta
look-to-read-aloud = Desligue o projetor e digite /look para ver as palavras a ditar.
line-guess = Palpite
pasted-lines = { $count ->
    [1] ({ $count } linha colada)
   *[other] ({ $count } linhas coladas)
}
line-too-late = Já passou
line-is-for-moves = uma letra ou a palavra toda, e Enter
line-chat = Chat
line-choose = Palavra: dica

key-enter = Enter
key-tab = Tab
key-esc = Esc
key-other-network = Ctrl-N
does-chat = chat
does-chat-instead = ir ao chat
does-send = enviar
does-confirm = sim
does-close = fechar
does-scroll = rolar
does-take-a-seat = jogar
does-cover = cobrir
does-next-word = próxima
does-practise-again = de novo
does-marks = acertos
does-start = começar
does-rules = regras
does-other-network = outra rede
does-change-team = mudar equipe
does-team-chat = chat equipe
does-call-bots = bots
does-call-ghosts = fantasmas
does-challenge-back = revidar
does-play-next = nova partida
key-ghosts = Ctrl-G
company-keys = { $has_enter ->
    [yes] Enter chama bots;
   *[no] /bot chama um bot;
}
company-ghosts-key = Ctrl-G, fantasmas de quem jogou.
challenge-enter-starts = Aperte Enter para começar.
challenge-enter-answers = Aperte Enter para jogar palavras novas e desafiar de volta.
podium-on-the-ladder = Aperte Enter para a próxima partida.
does-rematch = revanche
does-results = placar
does-spin = girar
does-play-on = seguir
does-move = mover
does-join = entrar
does-next = seguir
does-choose = escolher
does-change = mudar
does-go-back = para voltar
does-leave = para sair

title-help = Ajuda
title-sorry = Ops
title-before-start = Antes de começar
title-confirm = Tem certeza?
title-feed = Jogadas
enter-confirms = Aperte Enter para sim ou Esc para não.
leaving-a-match = Você vai sair de uma partida em andamento.
ending-is-for-everybody = Isso encerra a partida para todos.
leaving-hands-over = Você comanda a sala. Se sair, outra pessoa assume.
more-below = ↓ mais
help-keys =
    Uma letra, Enter    tentar a letra
    A palavra, Enter    resolver
    Só Enter            girar a roleta; no comando, começar a partida
    Tab                 ir ao chat; após a partida, ver as regras
    Esc                 limpar a linha ou voltar ao menu
    quit, Ctrl-C        sair na hora

friends-join-with-code = Os amigos entram com o código
lobby-many-players = Com tanta gente, o modo individual deixa todos pontuarem.
lobby-for-teacher = Enter começa · { $command } · /assign tarefa · /report
lobby-for-host = Enter começa. Para usar suas palavras, digite { $command }
lobby-list-command = { $has_files ->
    [yes] /list ARQUIVO
   *[no] /words gato, cão
}
lobby-waits-for-host = Esperando { $name } começar a partida.
lobby-waits-for-player = Esperando alguém entrar.
lobby-has-waiting = Querem entrar: { $count }. /class mostra quem, e /approve deixa entrar.
lobby-players = Jogadores: { $count }
lobby-watchers = { $count } assistindo
lobby-team-commands = { $is_host ->
    [yes] /team NOME EQUIPE · /shuffle
   *[no] /team EQUIPE
}
rule-about = { $rule ->
    [mode] Qual jogo jogar.
    [rounds] Quantas palavras tem uma partida.
    [difficulty] Palavras fáceis têm letras comuns; as difíceis, letras raras.
    [final] Se a última rodada, de três ou mais, vale o dobro.
    [teams] Em quantas equipes os jogadores se dividem.
    [kind] O treino tem correções e ajuda. O teste, uma tentativa por palavra.
    [ask] Como pedir a palavra que tem dica. As outras são ditadas ou vistas.
    [capitals] Se maiúsculas contam. Em auto, só se nem toda palavra tiver uma.
    [pace] Se cada aluno segue no seu ritmo, ou todos fazem a mesma palavra.
    [order] Em que ordem vêm as palavras da lista.
    [names] Como os alunos recebem os nomes.
    [accents] Se “e” vale por “é”, ou se os acentos precisam estar certos.
    [tries] Quantos palpites cada um tem por palavra.
    [round-time] Quanto tempo pode durar uma palavra.
    [turn-time] Quanto tempo se tem para cada jogada, na sua vez.
    [cooldown] Quanto tempo se espera entre duas letras.
    [tie-window] Palpites dentro deste intervalo empatam, e todos ganham.
    [pause] O intervalo entre duas palavras.
    [stall] Se ninguém avança por este tempo, vem uma dica ou uma letra.
   *[bots] A seta direita põe um bot. A esquerda tira todos.
}
name-away = { $name } (fora)
name-left = { $name } (saiu)
name-host = { $name } (comanda)

missed-letters = erros:
first-move = Digite uma letra ou a palavra toda e aperte Enter.
wheel-still-turning = A roleta ainda está girando.
wheel-is-turning = A roleta está girando…
wedge-lose-turn = PERDE VEZ
choice-ran-out = Seu tempo acabou, e uma palavra foi sorteada.
outcome-finished = Parabéns, você completou!
outcome-hit = Muito bem! { $letter } está na palavra.
outcome-miss = { $letter } não está na palavra.
outcome-spun-and-won = Tirou { MONEY($spin) } × { $count } = { GAIN($change) }
outcome-spun-and-lost = Tirou { MONEY($spin) }: { GAIN($change) }
status-tries = tentativas: { $tries }
status-ready = jogue
status-ready-to-guess = pode dar seu palpite
status-seconds = { $seconds }s
status-wait = espere { $bar } { $seconds }s
choose-the-next-word = Escolha a próxima palavra
choose-your-own = Digite o número, ou uma palavra sua e uma dica.  zebra: tem listras

results-not-saved-yet = Placar: falta salvar
final-results = Placar final
legend-summary = ganho · palpites
legend-wheel = pote · palpites
legend-shared-board = palpites
legend-own-boards = achou · palpites

your-class = Turma: { $headcount }
class-lists-all = /class lista todos
pupil-stuck-at = TRAVOU { $word }
pupil-again = de novo
last-word-was = A última palavra era

todays-word-was = A palavra do dia era
daily-lines-stay = Quando você sair, estas linhas ficam no terminal, para colar.

podium-place = { $rank ->
    [1] 1º
    [2] 2º
   *[3] 3º
}
podium-for-host = Aperte Enter para a revanche.
podium-in-open-room = Fique para a próxima partida.
podium-for-guest = Quem comanda pode iniciar a revanche.
lessons-teacher-key = Chave docente da aula: { $key }
