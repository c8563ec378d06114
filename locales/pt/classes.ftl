### Model-written.

one-moment = Um momento…
server-did-not-answer = O servidor não respondeu.
may-be-out-of-date = O que você vê pode estar desatualizado.
may-not-be-saved = O servidor não respondeu a tempo, e não se sabe se isso foi salvo. Confira antes de tentar de novo.
still-busy = Isso não foi feito: o servidor ainda está ocupado com a sua última alteração. Tente de novo daqui a pouco.
ask-again = Tentar de novo
change-is-saved = Salvo.
save = Salvar
print-it = Imprimir
kind-and-words = { $is_test ->
    [yes] Teste
   *[no] Treino
}, { $words ->
    [1] { $words } palavra.
   *[other] { $words } palavras.
}

enter-your-class-code = Digite o código da turma
bad-class-code = O código da turma tem oito letras e números, como K7PX-M3RT. Ele está no seu cartão.
no-class-has-that-code = Nenhuma turma tem esse código. Confira ou peça ajuda na escola.
who-is-there = Quem é você?
type-my-cards-code = Digitar o código do meu cartão
code-on-my-card = Meu código
tap-your-pictures = Toque nas suas { $count } figuras, na ordem do seu cartão.
my-pictures = Minhas figuras
picture-name = { $picture ->
    [sun] Sol
    [fish] Peixe
    [tree] Árvore
    [heart] Coração
    [house] Casa
    [moon] Lua
    [car] Carro
    [cat] Gato
    [star] Estrela
    [boat] Barco
    [apple] Maçã
   *[umbrella] Guarda-chuva
}
hello-pupil = Olá, { $name }
not-me = Não sou { $name }
my-work = Atividades
i-have-finished = Terminei
more-of-my-work = Mais atividades
now-in-class = Agora, na aula.
due-today = Para hoje.
due-tomorrow = Para amanhã.
was-due-on = Era para { $date }.
words-done = Você fez { $done } de { $words }.
handed-in = Entregue
what-i-have-done = O que eu já fiz

desk-about = Um só link abre todo o seu painel: turmas, listas e resultados. Nem você nem os alunos precisam de conta.
desk-only-on-laptop = Só é possível criar um painel no computador que executa este jogo.
make-my-desk = Criar meu painel
staff-secret = Senha da escola
bad-staff-secret = A senha da escola tem dez letras e números. Peça à administração do servidor.
i-have-a-link = Já tenho um link
lost-link-about = Perdeu o link? A administração do servidor pode criar outro, depois de confirmar que a turma é sua.
set-without-a-class = Aulas e tarefas sem turma
bad-key = A chave docente tem quatro grupos de seis letras e números.
teacher-key-or-link = Chave docente ou link
forget-key = Esquecer a chave neste navegador
key-forgotten = Agora só o seu link abre estes resultados.
keep-your-link = Guarde o seu link
link-about = Este link é o único acesso ao seu painel, e o navegador pode esquecê-lo. Guarde-o em arquivo ou em papel. Quem tem o link pode ver e alterar tudo, por isso nunca o passe aos alunos. Ele fica no histórico do navegador: num computador que os alunos usam, abra-o em uma janela anônima.
keep-it-first = Antes, salve, imprima ou copie o link, ou deixe este navegador lembrar dele.
link-is-not-kept = Você ainda não guardou o seu link. Se o navegador o esquecer, você perde o painel.
keep-my-link = Guardar meu link
save-as-a-file = Salvar em arquivo
link-is-copied = Copiado. Agora cole em um lugar seguro.
desk-file-name = Meu painel do wordrace
printed-link-about = Este link abre suas turmas, listas e resultados. Mantenha-o longe dos alunos.
go-to-my-desk = Ir ao meu painel
remember-my-desk = Lembrar meu painel neste navegador. Não marque se os alunos o usam.
replace-or-delete = Outra pessoa tem o meu link, ou não preciso mais do painel
replace-my-link = Trocar meu link
ask-to-replace-link = Trocar o seu link?
replacing-about = O link antigo deixa de funcionar, inclusive no papel e em outros navegadores. As turmas e os cartões dos alunos não mudam.
replacing-is-unsure = O servidor não respondeu, e não se sabe se o link foi trocado. Mantenha esta página aberta e tente de novo.
link-is-replaced = O link antigo não abre mais nada. Guarde o novo.
delete-my-desk = Apagar meu painel
ask-to-delete-desk = Apagar todo o seu painel?
deleting-desk-about = Todas as turmas, listas e resultados também serão apagados. Não é possível desfazer.
desk-is-deleted = Seu painel foi apagado.

my-desk = Meu painel
my-link = Meu link
close-my-desk = Sair do painel
ask-to-close-desk = Sair do painel neste navegador?
closing-desk-about = Nada será apagado. Você vai precisar do link para abri-lo de novo.
my-classes = Turmas
no-classes-yet = Comece aqui. Cole os nomes dos alunos e imprima os cartões.
my-lists = Listas
no-lists-yet = Uma lista reúne as palavras da semana. Você pode passá-la quantas vezes quiser.
word-count = { $count ->
    [1] { $count } palavra
   *[other] { $count } palavras
}
set-it = Passar
edit-it = Editar
ask-to-delete-named = Apagar { $name }?
deleting-list-about = As atividades passadas com ela continuam, com os resultados.

add-a-class = Nova turma
add-the-class = Criar a turma
name-of-the-class = Nome da turma
class-name-example = 3º ano B
pupils-one-to-a-line = Alunos, um por linha
roster-about = Digite ou cole uma coluna. Quem tem o código da turma vê estes nomes, por isso prefira só o primeiro nome.
time-zone = Fuso horário
time-zone-about = Os prazos vencem no fim do dia nesse fuso.
class-code = Código da turma
class-tab = { $tab ->
    [pupils] Alunos
    [progress] Progresso
    [settings] Ajustes
   *[work] Atividades
}
class-is-kept-until = Guardada até { $date }, um ano após o último uso.
no-work-yet = Nenhuma atividade ainda.
finished-of = { $finished ->
    [1] { $finished } de { $pupils } terminou
   *[other] { $finished } de { $pupils } terminaram
}
delete-this-class = Apagar esta turma
deleting-class-about = Os alunos, as atividades e os resultados também serão apagados. Não é possível desfazer.

add-pupils = Incluir alunos
add-them = Incluir
cards-about = Cada aluno entra com o seu cartão: lê o código QR ou toca no nome e nas figuras.
print-the-cards = Imprimir cartões
pupils-cards = Cartões
cards-are-secret = Cada cartão abre as atividades de um aluno, por isso não os mostre no projetor. Imprima, recorte e entregue a cada um o seu. Num tablet compartilhado, peça que toquem nas figuras, pois o link do código QR fica no histórico.
scan-or-open = Aponte a câmera aqui, ou abra { $address } e digite o código da turma. Toque no seu nome e nas suas figuras.
my-own-code = Meu código. É segredo!
none-just-now = Nada por enquanto.
show-the-card = Ver o cartão
make-a-new-card = Criar novo cartão
ask-for-new-card = Criar um novo cartão para { $name }?
new-card-about = O cartão antigo e as suas figuras deixam de funcionar. Os resultados ficam.
is-the-same-pupil-as = É a mesma pessoa que
merge = Unir
ask-to-merge = Unir { $name } a { $kept }?
merging-about = { $kept } fica com as atividades dos dois nomes e mantém o cartão. { $name } sai da lista da turma, e o seu cartão deixa de funcionar. Se uma palavra foi feita duas vezes, vale a primeira. Não é possível desfazer.
remove-the-pupil = Remover da turma
ask-to-remove-pupil = Remover { $name }?
removing-pupil-about = Os resultados dessa pessoa também serão apagados. Não é possível desfazer.

add-a-list = Nova lista
edit-the-list = Editar a lista
name-of-the-list = Nome da lista
list-name-example = Semana 1
save-these-words = { $count ->
    [1] Salvar esta palavra
   *[other] Salvar as { $count } palavras
}
list-is-saved = A lista foi salva.
correct-the-words = Corrigir as palavras
correcting-about = O que os alunos escreveram é avaliado de novo. Uma grafia corrigida vale também para a sua lista e para todas as atividades com estas mesmas palavras. Palavras incluídas ou retiradas só afetam as atividades ainda abertas.
also-correct-work-out = { $count ->
    [1] Corrigir também a atividade aberta desta lista e avaliá-la de novo
   *[other] Corrigir também as { $count } atividades abertas desta lista e avaliá-las de novo
}
words-are-corrected = As palavras foram corrigidas, e as respostas, avaliadas de novo.
list-has-changed = Estas palavras foram alteradas em outro lugar depois que você as abriu
saving-undoes-that = Ao salvar, a sua tabela as substitui e desfaz essa alteração.
ask-to-change-marks = Isso apaga resultados. Salvar?
save-all-the-same = Salvar mesmo assim
sheet-for-home = Folha para casa
name-line = Nome: ____________________
sheet-about = Olhe a palavra, leia em voz alta, cubra, escreva e confira.
try-number = { $number }ª vez

set-work = Passar atividade
the-list = Lista
pupils-see-it-as = Nome para os alunos
for-whom = Para quem
only-some-pupils = Só alguns alunos
choose-a-class = Marque pelo menos uma turma.
choose-a-pupil = Marque pelo menos um aluno.
when-it-is-done = Quando
due-work-about = Cada aluno no seu tempo, até o dia que você escolher
live-in-class = Ao vivo, em aula
live-about = Você abre a aula e vê quem tem dificuldade
live-test-about = Se alguma palavra não tem dica, o seu aparelho faz o ditado e todos avançam juntos, cada aluno num aparelho. Se faltarem aparelhos, aplique o teste a um grupo de cada vez.
get-the-lesson-ready = Preparar a aula
lesson-is-ready = A aula está pronta. É só abrir quando for a hora.
work-is-set = { $classes ->
    [1] Atividade enviada.
   *[other] Atividade enviada para { $classes } turmas.
}
lesson-state = { $state ->
    [on] Ao vivo, em andamento.
    [over] Ao vivo, encerrada.
   *[ready] Ao vivo, pronta para abrir.
}
open-the-lesson = Abrir a aula
open-the-lesson-again = Reabrir a aula
back-to-the-lesson = Voltar à aula
back-to-the-class = Voltar à turma
class-lobby-about = Os alunos entram com os cartões. Quem se atrasar pode entrar até você encerrar a aula.

marks = Resultados
lesson-of = Aula de { $date }
due-on = Para { $date }.
closed-to-pupils = Fechada para os alunos.
kept-until = Guardada até { $date }.
hardest-words = As mais difíceis:
nobody-has-begun = Ninguém abriu ainda.
progress-late = { $progress }, com atraso
marks-by-pupil-and-word = Resultados por aluno e palavra
pupil = Aluno
right = Acertos
right-first-time = Acertos de primeira
legend-seen = certa, mas vista e coberta em vez de ouvida
legend-helped = com ajuda
legend-mistakes = acertou após esse número de erros
legend-not-solved = não resolvida
legend-not-done = não feita
legend-right-again = errou, mas acertou na repetição
what-pupils-typed = O que os alunos escreveram
ask-to-delete = Apagar, com os resultados?
this-cannot-be-undone = Não é possível desfazer.
delete = Apagar
reopen-the-homework = Reabrir a tarefa
close-the-homework = Fechar a tarefa
progress-name = { $progress ->
    [finished] Terminou
    [begun] Não terminou
   *[not_begun] Não começou
}
legend-begun = começada
legend-overruled = correção sua
tap-a-mark = Escolha um nome ou um resultado para mudar a correção ou dar outra chance.
download-as-workbook = Baixar para Excel
download-as-csv = Baixar em CSV
marks-file-name = wordrace resultados { $name } { $date }
change-this-work = Alterar a atividade
change-name-or-date = Alterar nome ou data
give-it-to-a-pupil = Passar a mais alguém
count-as = { $is_right ->
    [yes] Contar como certa
   *[no] Contar como errada
}
take-ruling-back = Desfazer minha correção
let-catch-up = Deixar fazer depois
may-catch-up = Pode fazer por conta própria, sem contar como atraso.
let-try-again = Dar outra chance
ask-to-let-try-again = Dar outra chance a { $name }?
trying-again-about = A atividade é refeita do início, individualmente, e valem os novos resultados. Você ainda verá os acertos desta vez.
go-before = Na vez anterior: { $right } de { $words }.

no-progress-yet = O progresso aparece aqui quando houver atividades.
progress-file-name = wordrace progresso { $name } { $date }
chart-about = A proporção de acertos de primeira em cada atividade. Os números estão na tabela abaixo.
whole-class = Toda a turma
compare-a-pupil = Comparar com
nobody = Ninguém
each-pupil-over-the-weeks = Cada aluno, semana a semana
over-the-weeks = Semana a semana
was-not-given-it = não recebeu
late = atraso
the-hardest-words = As mais difíceis
right-of-asked = acertos: { $right } de { $asked }
commonest-wrong-spellings = Erros de grafia mais comuns
meant-as = em vez de { $word }

stored-no-accounts = Não há contas, anúncios nem rastreadores. Nada é enviado a ninguém além deste servidor.
from-the-operator = Da administração deste servidor
stored-class-title = Uma turma
stored-class = O nome e o fuso horário, os nomes dos alunos, os cartões, as listas e as respostas de cada aluno, com os horários. Quem tem o código da turma vê os nomes. Só quem dá as aulas vê os resultados de todos. Tudo é apagado um ano após o último uso, ou quando essa pessoa apagar a turma.
stored-one-off-title = Uma aula ou tarefa sem turma
stored-one-off = Os nomes que os alunos digitaram e as suas respostas. São apagados 60 dias após a aula ou o prazo, ou antes, se quem deu a aula os apagar.
stored-games-title = Outros jogos
stored-games = Seu nome, as palavras e os seus pontos, até a administração do servidor os apagar. Um desafio mostra seu nome, pontos e ritmo a quem tiver o link, por 30 dias, e quem visitar depois uma sala aberta pode enfrentar o seu fantasma. O chat só é guardado em caso de denúncia, por 30 dias. Uma sala fica guardada enquanto está em uso e por no máximo uma hora depois.
stored-device-title = Neste aparelho
stored-device = Seus ajustes, o nome e o código da última turma, o nome que você digitou para jogar, com uma chave secreta, e os links de docentes. A página não guarda cartões de alunos, mas o histórico do navegador pode conter qualquer link aberto ou lido pela câmera.
stored-operator-title = Registros e backups
stored-operator = A administração do servidor pode ler o que ele guarda. Os registros podem conter nomes e endereços de rede, e um banimento guarda um endereço. A administração decide por quanto tempo mantém os registros e os backups, e pode apagar um nome se você pedir.
