### Model-written.

form-entry-on-each-line = texto { $encoding }, um item por linha
form-gloss = texto { $encoding }, uma palavra e a sua dica por linha, separadas por “{ $separator }”
form-counted = texto { $encoding }, uma palavra e um número por linha; os números são ignorados
form-hunspell = texto { $encoding }, um dicionário Hunspell; as marcações são ignoradas
form-anki = texto { $encoding }, cartões do Anki: a frente é a palavra, e o verso, a dica
form-table = texto { $encoding }, separado por { $delimiter ->
    [tab] tabulações
    [semicolon] ponto e vírgula
    [bar] barras verticais
   *[comma] vírgulas
}
form-one-line = texto { $encoding }, palavras em uma só linha, separadas por { $delimiter ->
    [tab] tabulações
    [semicolon] ponto e vírgula
    [bar] barras verticais
   *[comma] vírgulas
}
    .advice = (se forem colunas: { $option }column 1)
note-guessed-encoding = a codificação foi deduzida: confira os acentos
    .advice = (se estiverem errados: { $option }encoding NOME, como utf-8, macintosh ou windows-1250)
note-workbook = planilha { $format }, aba “{ $sheet }”
note-workbook-of = planilha { $format }, aba “{ $sheet }”, de { $sheets }
    .advice = (para outra: { $option }sheet NOME)
note-every-column = todas as colunas contêm palavras
    .advice = (para usar só uma: { $option }column NÚMERO)
note-header = a linha { $row } é o cabeçalho
    .advice = (se não for: { $option }header off)
note-no-header = a linha { $row } entra no jogo
    .advice = (se for um cabeçalho: { $option }header on)
note-word-column = palavras na coluna { $column }
note-category-column = categorias na coluna { $column }
note-hint-column = dicas na coluna { $column }
note-sentence-column = frases na coluna { $column }
note-answers-column = respostas aceitas na coluna { $column }
note-unused-column = a coluna { $column } (“{ $text }”) não é usada
    .advice = (para usá-la: { $option }column PALAVRA, DICA, CATEGORIA, FRASE)
note-hidden-column = a coluna { $column } está oculta na planilha e foi ignorada
note-only-for-lessons = itens que só servem para aulas, pois a escrita { $script } não se adivinha por letras: { $count }
note-capitals-as-typed = todos os itens começam com maiúscula, então a aula só a exige se a regra das maiúsculas mandar
note-commas-kept = é preciso escrever “{ $example }” por inteiro; se qualquer das partes valer, troque a vírgula por uma barra (entradas assim: { $entries })
note-may-be-more-words = o que está ao lado das palavras nunca se repete; se também forem palavras, ponha tudo em uma coluna
note-language = idioma { $code }, pelo cabeçalho
note-likely-language = idioma { $code }, por ser o seu
    .advice = (se as palavras estiverem em outro: { $option }language CÓDIGO)

note-shortened = linhas com nota ou trecho entre parênteses ignorado, ou com categoria ou dica longa encurtada: { $rows }, a começar pela linha { $first }
note-skipped = linha { $row } ignorada (“{ $text }”): { $reason }
note-more-skipped = e mais { $count ->
    [1] { $count } linha ignorada
   *[other] { $count } linhas ignoradas
}
note-count = { $entries ->
    [1] { $entries } item
   *[other] { $entries } itens
}, { $skipped } de fora

script-name = { $script ->
    [Arabic] árabe
    [Hebrew] hebraica
    [Han] han
    [Hangul] hangul
    [Devanagari] devanágari
    [Thai] tailandesa
   *[other] { $script }
}

skip-header = é o cabeçalho
skip-title = parece um título
skip-comment = começa como um comentário
skip-prose = é uma frase entre os itens de uma lista
skip-hidden = está oculta na planilha
skip-repeats = repete a linha { $row } e foi unida a ela
skip-no-word = a célula da palavra está vazia
unplayable-no-letter = não tem nenhuma letra para adivinhar
unplayable-too-long = tem mais de { $most } caracteres
unplayable-script = a escrita { $script } não tem um alfabeto que sirva para adivinhar
unplayable-underscore = um traço baixo pareceria uma letra oculta
unplayable-garbled = os acentos estão corrompidos; salve o arquivo de novo em UTF-8

file-cannot-be-opened = { $cause }; confira o nome do arquivo
file-too-large = o arquivo tem mais de { $mib } MiB; divida-o
file-holds-too-much = o arquivo contém mais de { $mib } MiB de texto; tire uma parte
file-unpacks-too-large = descompactado, o arquivo passa de { $mib } MiB; salve as palavras em CSV
file-is-no-list = trata-se de { $kind ->
    [pdf] um PDF
    [rtf] um documento RTF
    [office] um arquivo do Office antigo ou protegido por senha
    [picture] uma imagem
    [compressed] um arquivo compactado
    [archive] um documento ou um pacote de arquivos
    [utf32] texto UTF-32
    [json] JSON
   *[markup] HTML ou XML
}, e não de uma lista de palavras; salve as palavras como texto, CSV ou xlsx
file-is-binary = são dados binários, ou texto numa codificação que precisa ser indicada; salve as palavras como texto UTF-8, CSV ou xlsx
    .advice = (ou tente { $option }encoding utf-16le)
file-is-damaged = não foi possível ler a planilha ({ $cause }); salve-a de novo, ou em CSV
workbook-is-broken = a estrutura está danificada
file-unknown-encoding = a codificação “{ $given }” não existe; indique uma como utf-8, utf-16le, windows-1252 ou macintosh
file-which-encoding = os acentos da linha { $row } estão ilegíveis, então outros podem estar errados; indique a codificação ou salve o arquivo como UTF-8
    .advice = (com { $option }encoding NOME, como macintosh ou windows-1250)
file-unknown-sheet = não há uma aba “{ $given }” com conteúdo; escolha entre { $known }
file-which-sheet = mais de uma aba ({ $names }) pode conter as palavras
    .advice = (escolha com { $option }sheet NOME)
file-truth-value = a linha { $row } contém um valor lógico, que a planilha mostra como VERDADEIRO, TRUE ou VRAI, conforme o idioma; indique o idioma
    .advice = (com { $option }language CÓDIGO)
file-is-it-a-header = a linha { $row } (“{ $text }”) pode ser um cabeçalho ou um item
    .advice = (use { $option }header on ou { $option }header off)
file-most-rows-unusable = a maioria das linhas ({ $rows }) não tem palavra que sirva para jogar; { $example }
    .advice = (para jogar as outras mesmo assim, use { $option }column { $column })
file-nothing-to-reverse = não há dicas que possam virar palavras
file-sheets-are-empty = as abas estão vazias; ponha uma palavra em cada linha
file-unknown-column = a coluna “{ $given }” não existe
    .advice = (use { $option }column com um número de 1 a { $width })
file-unknown-named-column = a coluna “{ $given }” não existe
    .advice = (use { $option }column com um nome entre { $known }, ou um número de 1 a { $width })
file-which-column = mais de uma coluna pode conter as palavras
    .advice = (escolha com { $option }column NÚMERO). Começa assim: { $start }
file-which-named-column = mais de uma coluna ({ $names }) pode conter as palavras
    .advice = (escolha com { $option }column NOME ou { $option }column NÚMERO). Começa assim: { $start }
file-words-or-columns = cada linha pode ter várias palavras, ou uma palavra e outras colunas; ponha todas as palavras numa só linha, ou uma em cada
    .advice = (ou use { $option }column 1)
file-divided-by-spaces = as linhas estão divididas por vários espaços; ponha uma palavra por linha, ou vírgulas entre as colunas
file-unclosed-quote = a linha { $row } abre aspas e não as fecha; feche-as ou tire-as
file-nothing-playable = nenhuma linha tem palavra que sirva para jogar; { $example }
file-is-empty = não há palavras; ponha uma em cada linha
file-unfinished = o servidor não conseguiu ler; tente uma lista simples de palavras

cannot-use-file = não é possível usar { $path }: { $reason }
word-cannot-be-played = a palavra “{ $word }” não serve para jogar: { $reason }; escolha outra
list-too-long-for-lesson = uma aula usa a lista inteira, de até { $most } palavras, e { $list } tem { $entries }; indique uma menor com --words ARQUIVO
list-needs-lesson = a escrita da lista não tem um alfabeto que sirva para adivinhar; use-a com --lesson ou --test
flags-need-a-list = --column, --header, --sheet, --encoding e --reverse descrevem uma lista; indique-a com --words ARQUIVO
no-pack-in-language = nenhum pacote incluído está em “{ $code }”; indique uma lista com --words ARQUIVO
