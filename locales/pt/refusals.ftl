### Model-written.

letter-is-empty = Você não digitou nada. Digite uma letra.
letter-is-digit = Número não é letra. Os números aparecem desde o início.
letter-is-symbol = Isso não é uma letra. Digite uma letra.
letter-is-several = Digite uma só letra ou a palavra inteira.
letter-is-ligature = Esse sinal vale por duas letras. Tente uma de cada vez.
cannot-fit = Isso não encaixa no tabuleiro, então não custa nada.
too-soon = Calma: espere { $seconds } s.
guess-pending = Seu último palpite ainda está sendo conferido.
out-of-tries = Que pena, acabaram as tentativas!
old-round = Essa rodada já terminou, e o palpite não contou.
no-round = Não há rodada em andamento.
game-is-paused = O jogo está em pausa.
not-playing = Você está só assistindo a esta rodada.
word-is-finished = Você já terminou esta palavra.
letter-tried = Essa letra já foi tentada.
too-many-foreign-letters = Já tentaram muitas letras de outros alfabetos. Tente uma do alfabeto desta palavra.
crowded-address = Tem muita gente da sua rede jogando aqui, então espere um pouco. Numa sala privada não há essa espera.
crowd-of-newcomers = Muita gente acabou de entrar. Tente de novo daqui a pouco.
not-in-this-mode = Isso não faz parte deste jogo.
    .advice = /help explica como se joga.
already-spun = Você já girou. Peça uma consoante.
consonant-due = Você girou, então peça uma consoante.
only-vowels-left = Só restam vogais. Peça uma de graça ou resolva.
vowel-too-dear = A vogal custa { MONEY($price) }, e você tem { MONEY($pot) }. Gire primeiro.
nobody-is-choosing = Ninguém está escolhendo uma palavra agora.
another-is-choosing = { $name } está escolhendo a palavra.
word-too-short = Escolha uma palavra de três letras ou mais.
word-unplayable = Essa palavra não serve para jogar: { $reason }.
no-answer-typed = Escreva a palavra primeiro.
no-help-in-test = No teste não tem ajuda.
another-word-is-meant = Essa também serve, e não é erro. Mas a palavra da lista é outra. Qual será?
nothing-to-look-at = Só dá para olhar uma palavra que não tem dica, e antes da primeira tentativa.

chat-off-in-room = O chat está desligado nesta sala.
not-let-in = Sua entrada ainda não foi liberada.
nothing-to-say = A mensagem está vazia.
gives-word-away = A mensagem revela a palavra, por isso não foi enviada.
muted-until = A administração silenciou você até { DATE($time) } UTC.
muted-for-good = A administração silenciou você para sempre.
no-operator = Este jogo não tem administração para receber denúncias. Fale com quem comanda a sala.
too-many-reports = Você acabou de fazer várias denúncias. A administração já as recebeu.
nobody-called = Ninguém aqui se chama { $name }.

no-teams = Esta sala não tem equipes.
    .advice = Quem comanda pode usar /set teams 2
on-no-team = Você não está em nenhuma equipe.
unknown-team = As equipes são { $teams }.
teams-between-matches = As equipes só mudam entre partidas.
only-host-moves-others = Só quem comanda a sala pode mover outra pessoa.
spectator-has-no-team = Quem assiste não tem equipe.

not-host = Só quem comanda uma sala privada pode fazer isso.
match-is-on = Já há uma partida em andamento.
no-match = Não há partida em andamento.
no-players = Ainda não há ninguém para jogar.
rules-between-matches = As regras e as palavras só mudam entre partidas.
    .advice = /end encerra esta.
unknown-rule = Não existe a regra { $rule }.
    .advice = /rules mostra todas.
bad-value = Não é possível mudar { $rule }: { $expected }.
sorry = Desculpe, { $reason }.
chat-off-on-server = A administração desligou o chat neste servidor.
too-many-bots = Não cabem mais bots na sala.
kicking-oneself = Para deixar a sala, basta sair.
renaming-oneself = Para mudar o seu nome, entre de novo com outro.
nobody-is-waiting = Não há ninguém assim esperando.
plays-only-its-list = Este jogo só usa as palavras da sua própria lista.
no-results = Nenhuma rodada desta partida tem resultados ainda.
no-list = Nenhuma lista foi enviada, ou ela estava vazia.
    .advice = Envie uma com /list ARQUIVO ou /words.
list-only-for-lessons = A escrita desta lista não tem um alfabeto que sirva para adivinhar, então ela só pode ser usada em aula.
list-is-not-yours = Só quem enviou esta lista pode vê-la.
list-part-lost = Parte da lista não chegou. Envie de novo.
list-being-read = A lista ainda está sendo lida.
list-unreadable = Não é possível usar a lista: { $reason }.
list-too-long = Desculpe, uma aula usa a lista inteira, de até { $most } palavras, e esta tem { $entries }.
    .advice = Envie a sua com /list ARQUIVO e depois /use.

homework-needs-server = Este jogo não guarda nada, por isso não tem tarefas nem turmas.
    .advice = Use wordrace host, ou um servidor: wordrace join ENDEREÇO --create
homework-being-stored = A última tarefa ainda está sendo salva.
room-set-all-homework = Esta sala já passou o máximo de tarefas.
server-holds-all-homework = Este servidor não tem mais espaço para a sua rede. Apague atividades antigas ou fale com a administração.
not-stored = O servidor não conseguiu salvar agora. Tente de novo daqui a pouco.
store-was-too-slow = O servidor está lento, e não se sabe se isso foi salvo. Confira antes de tentar de novo.
each-at-her-own-pace = Cada aluno está numa palavra diferente, então não há uma para pular.
homework-has-changed = Esta atividade acabou de ser alterada. Responda de novo, por favor.
due-date-unreadable = Indique o prazo com um dia da semana, ou assim: { $example }.
due-date-past = { DATE($date) } já passou.
due-date-too-far = O prazo de uma tarefa pode ser de no máximo { $days } dias.
unknown-time-zone = O servidor não conhece o fuso horário { $name }. Escolha o de uma cidade próxima.
wrong-personal-code = Ninguém tem esse código pessoal.
wrong-teacher-key = Essa chave docente não abre nada aqui. Pode ter expirado ou sido apagada.
homework-is-closed = Esta tarefa já foi fechada.
homework-is-full = Não cabem mais alunos nesta tarefa.
homework-is-finished = Você já fez esta tarefa: de primeira, acertou { $right } de { $words }.

class-needs-card = Esse é o código da turma. Aqui, use o código mais comprido que está no seu cartão.
wrong-card = Nenhum cartão tem esse código. Confira ou peça um cartão novo na escola.
wrong-pictures = Essas não são as suas figuras. Olhe o seu cartão e tente de novo.
too-many-wrong-pictures = Foram muitas tentativas erradas. Aponte a câmera para o seu cartão ou digite o código dele.
lesson-is-not-open = Esta aula não está aberta. Espere a aula começar.
set-at-the-desk = Esta sala é só para uma aula da turma. O resto é feito no painel docente.
staff-only = Neste servidor, só o pessoal da escola cria turmas e salas.
    .advice = Indique a senha da escola: --staff-secret SENHA, ou /create SENHA
wrong-staff-secret = Essa não é a senha da escola. Peça à administração do servidor.
only-on-hosts-machine = Só é possível criar um painel no computador que executa este jogo.
key-opens-a-desk = Essa chave abre um painel inteiro. Abra o link dela no navegador.
key-opens-no-desk = Isso exige uma turma com lista de alunos, e esta atividade foi passada sem turma.
no-longer-there = Isso não existe mais.
name-is-missing = Falta dar um nome.
name-is-taken = Haveria duas pessoas com o nome { $name }. Acrescente uma letra do sobrenome para distingui-las.
no-pupils-given = É preciso ter pelo menos um aluno.
too-many-pupils = Uma turma tem no máximo { $most } alunos.
desk-is-full = Este painel está cheio. Apague turmas ou listas antigas.
roster-line-is-unclear = “{ $line }” é uma pessoa ou várias? Ponha cada aluno numa linha, só com o nome.
right-answers-would-be-wrong = Quem escreveu { $typed } tinha acertado e passaria a ter errado. Se for outra palavra, e não um erro de digitação, retire-a, salve e depois inclua a nova.
lesson-is-still-on = Essa aula ainda está em andamento. Encerre-a primeiro.
words-have-marks = Os alunos já tentaram { $words }, e esses resultados também seriam apagados.
not-on-this-server = Este servidor não oferece isso. Entre com um código.

not-seated = Você ainda não está numa sala.
challenge-needs-server = Um desafio fica num servidor público, onde os amigos podem abri-lo a qualquer hora. Entre em um e jogue uma partida lá.
nothing-to-challenge-with = Para criar um desafio, primeiro jogue uma partida até o fim.
challenge-not-stored = O servidor não conseguiu salvar o desafio. Tente de novo daqui a pouco.
wrong-challenge-code = Nenhum desafio tem esse código. Ele pode estar errado ou ter mais de um mês.
rules-are-fixed = Este jogo é igual para todos, então isso não pode mudar.
not-alone = Isso é para quem está a sós numa sala aberta.
wrong-code = Nenhuma sala tem esse código. Confira com quem a criou.
too-many-wrong-codes = Vieram muitos códigos errados da sua rede. Confira o seu e tente de novo.
code-needed = Este servidor exige um código de sala. Peça a quem a criou.
room-is-full = A sala está cheia. Tente mais tarde ou escolha outra.
room-is-locked = A sala está trancada.
banned-from-room = Quem comanda essa sala removeu você dela.
banned-until = A administração baniu você deste servidor até { DATE($time) } UTC.
banned-for-good = A administração baniu você deste servidor para sempre.
seat-gone = Esse lugar não está mais reservado.
server-restarted = O servidor reiniciou, e a partida se perdeu.
already-in-room = Você já está nessa sala.
name-filtered = Esse nome não é permitido em salas abertas. Escolha outro.
room-name-filtered = Uma sala aberta não pode ter esse nome. Escolha outro.

too-fast = Mensagens demais: vá mais devagar.
keeps-no-results = Este jogo não guarda resultados.
store-unreadable = Não é possível ler os resultados agora.
unsupported = Este servidor não conhece esse pedido.
short-of-connections = { $for_address ->
    [yes] há conexões demais vindas da sua rede; feche algumas e tente de novo
   *[no] o servidor está cheio; tente mais tarde
}
short-of-rooms = { $for_address ->
    [yes] Há salas demais criadas na sua rede. Entre em uma delas, ou saia de alguma antes.
   *[no] Não cabem mais salas neste servidor. Entre em uma que já existe.
}
short-of-bots = { $for_address ->
    [yes] Há bots demais jogando para a sua rede.
   *[no] Não cabem mais bots neste servidor.
}
short-of-lists = { $for_address ->
    [yes] Vieram listas demais da sua rede. Saia de uma sala que tenha uma.
   *[no] Não cabem mais listas neste servidor agora.
}

name-is-empty = o nome precisa de pelo menos um caractere visível
name-is-long = o nome pode ocupar no máximo { $width } caracteres
text-is-long = o texto é longo demais: cabem no máximo { $bytes } bytes
expected-code = um código tem cinco letras e números, como K7PXM; alguns têm sete ou dez
expected-id = use um número inteiro
expected-seat-key = a chave de um lugar tem quatro grupos de seis letras e números
expected-teacher-key = a chave docente tem quatro grupos de seis letras e números
code-is-no-key = esse é o código dos alunos; os resultados exigem a chave docente
damaged-link = o código do link está danificado: { $reason }
expected-duration = use um tempo como 150ms, 2s ou 2m, até 24h, ou 0 para desligar
expected-clock = use um tempo como 30s ou 2m, de 5s a 24h, ou 0 para desligar
expected-rounds = use um número de rodadas de 1 a 1000000
expected-tries = use unlimited, double ou um número a partir de 1
expected-teams = use de 2 a { $most } equipes, ou 0 para nenhuma
expected-one-of = use um destes valores: { $words }
unknown-pack = o pacote “{ $given }” não existe; escolha entre { $known }
unknown-language = o idioma “{ $given }” é desconhecido; escolha entre { $known }, ou não indique nenhum

closed-left = Você saiu da sala.
closed-others-guessing = A palavra fica em segredo, porque ainda tem gente jogando.
closed-kicked = Quem comanda removeu você da sala.
closed-replaced = Outra conexão sua assumiu o seu lugar.
closed-shutdown = O servidor está sendo desligado.
closed-by-fault = O servidor fechou a conexão: { $fault }.
removed-by-operator = A administração removeu você da sala.
removed-and-erased = A administração apagou o seu nome e os seus resultados.
removed-room-closed = A administração fechou esta sala.
removed-lesson-ended = Esta aula foi encerrada.
removed-no-longer-admitted = O cartão ou link que você usou não abre mais esta aula.
removed-room-unused = Esta sala estava sem uso, e o servidor precisou do espaço.

fault-malformed = mensagem malformada: { $detail }
fault-request-too-large = ela enviou uma mensagem longa demais
fault-event-too-large = um evento era grande demais para enviar
fault-too-many-requests = ela enviou mensagens demais
fault-too-slow = ela não conseguiu acompanhar o jogo
fault-entered-no-room = ela não entrou em nenhuma sala
fault-displaced = ele está cheio, e esta conexão ainda não tinha lugar
fault-room-gone = a sala fechou ou mudou de lugar
fault-room-unreachable = ele não consegue chegar a essa sala agora
fault-word-not-counted = isso não foi contado
fault-database-away = o banco de dados está fora do ar, e o jogo espera por ele
fault-cut-off = ele está isolado dos outros nós, que continuam ativos; tente de novo
fault-stopping = ele está sendo desligado
fault-stopping-room-saved = ele está sendo desligado e salvou esta sala para quando voltar
fault-stopping-others-go-on = ele está sendo desligado, e outro continua no ar
