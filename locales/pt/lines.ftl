### Model-written.

board-is = Tabuleiro: { $board }
prompt-letter = Digite uma letra:{" "}
letter-outcome = { $is_in_word ->
    [yes] A letra “{ $letter }” está na palavra
   *[no] A letra “{ $letter }” não está na palavra
}
times-guessed = Vezes que você tentou a letra “{ $letter }”: { $count }
well-done = Muito bem, você achou { $count }!
hit-paid = { GAIN($change) } ({ MONEY($spin) } x { $count }).
your-reward = Seu prêmio: { MONEY($reward) }
final-reward = Prêmio final: { MONEY($reward) }
tries-left = Tentativas restantes: { $tries }
congratulations = Parabéns, você completou a palavra!
round-results = Nesta rodada
room-code-is = Código da sala: { $code }

homework-code-is = Código da tarefa: { $code }
teacher-key-is = Chave docente: { $key }
personal-code-is = Código pessoal: { $code }
goodbye = Até logo

prompt-code = Código da sala:{" "}
prompt-answer = Sua resposta:{" "}
prompt-cover = Aperte Enter para cobrir:{" "}
lesson-instructions = { $is_test ->
    [yes] Escreva cada resposta, ou /pass se não souber. Para sair, /quit.
   *[no] Escreva cada resposta. Ajuda: /length, /letter, /bank, ou /pass para ver a palavra. Para sair, /quit.
}
look-at = Olhe: { $word }
word-is-covered = A palavra está coberta. Agora escreva, ou use /look para ver de novo.
sentence-is = Frase: { $sentence }
not-yet = Ainda não: { $typed }
copy-this-word = É assim que se escreve: { $word }. Agora escreva você.
prompt-word = Sua palavra:{" "}
arrived-in-open-room = Você está { $watching ->
    [yes] assistindo na
   *[no] na
} sala { $room } como { $name }.
arrived-in-hosted-room = Você está { $watching ->
    [yes] assistindo em
   *[no] em
} uma sala privada como { $name }.
arrived-alone = Olá, { $name }.
instructions = Digite uma letra para tentar, a palavra inteira para resolver, /help para ajuda ou quit para sair.
call-company = Digite /bot para chamar um bot, ou /ghosts para enfrentar quem jogou aqui há pouco.
challenge-start = Digite /start para começar.
challenge-start-back = /start traz palavras novas, para você desafiar de volta.
offer-challenge = Com /challenge, alguém pode enfrentar você depois nestas palavras.
also-here = Também aqui: { $names }
arrived-in-class = Olá, { $name }, da turma { $class }. A atividade é: { $work }
homework-due-on = Esta tarefa é para { DATE($date) }.
homework-can-wait = Você pode sair e continuar depois. Em outro aparelho, abra a tarefa e digite /me { $code }
daily-is-played = Você já jogou a palavra do dia. Volte amanhã.
next-round-soon = A próxima rodada já vai começar.
next-match-soon = A próxima partida já vai começar.
you-are-the-host = Você comanda a sala. /rules mostra as regras, e /start começa a partida.
lesson-is-on = A aula começou. /class mostra em que palavra está cada aluno.
waiting-for-host = Espere: quem comanda a sala já vai começar a partida.
category-is = Categoria: { $category }
not-in-the-word = Não estão na palavra: { $letters }
you-set-the-word = Você escolheu a palavra, então só assiste a esta rodada. /board mostra como ela vai.
right-solve = É essa a palavra!
wrong-solve = Não é essa a palavra.
results-not-saved = Estes resultados não foram salvos. O servidor vai tentar de novo.
host-after-match = /start começa outra partida, e /save salva estes resultados.
finished-so-far = Terminaram: { $finished } de { $players ->
    [1] { $players } pessoa na lista
   *[other] { $players } pessoas na lista
}
class-so-far = Turma: { $headcount }. /class mostra quem.
you-picked = Você escolheu “{ $letter }”. As letras de todos viram juntas.

friends-join-with = Seus amigos entram de uma destas formas:
link-is-enough = Basta o link: ele também funciona com wordrace join.
quit-again = Saia mais uma vez para encerrar.

ask-name-again = Desculpe, { $reason }. Qual é o seu nome?
name-line-too-long = essa linha é longa demais
name-line-not-text = essa linha não é texto UTF-8
name-before-commands = os comandos vêm depois do nome
line-too-long = Essa linha é longa demais e foi ignorada.
line-not-text = Essa linha não é texto UTF-8 e foi ignorada.
offer-other-rooms = Digite o código de uma sala, /room NOME para uma sala aberta, ou quit.
if-cut-off = Se a conexão cair, conecte-se de novo e { $as_name ->
    [yes] digite isto no lugar do nome:
   *[no] digite isto:
}
netcat-keeps-no-secret = Mas o netcat não guarda a sua identidade, e a próxima visita começa do zero.
ssh-guest = Sem uma chave ssh você é visitante, e a próxima visita começa do zero.
no-files = Não é possível enviar arquivos por aqui. Digite as palavras: /words gato, cão, ema
results-printed-later = Os resultados serão mostrados quando você sair.
ssh-way-back = Para continuar quando ele voltar: { $command }
ssh-then-resume = e depois digite: /resume { $key }
ssh-put-own-name = ponha o seu nome no lugar de NOME
ssh-room-in-capitals = { $reason }; para uma sala aberta, escreva o nome dela em minúsculas
ssh-runs-no-commands = isto é um jogo de palavras e não executa comandos; indique uma sala ou um código, como em: ssh -t NOME@SERVIDOR main

wrong-port = Esta porta é para o cliente wordrace e o netcat. A página está em { $url }
wrong-port-no-page = Esta porta é para o cliente wordrace e o netcat. Este servidor não tem página.
page-description = Uma palavra, um tabuleiro. Adivinhe antes dos seus amigos.
page-challenge-title = Um desafio no wordrace
page-challenge-description = Jogue as mesmas palavras contra o fantasma de quem enviou o link. Leva poucos minutos.
page-needs-script = Este jogo precisa de JavaScript. Sem ele, dá para jogar pelo netcat.
page-log-label = O que acabou de acontecer
