### Model-written.

cannot-read-file = Não foi possível ler { $path }: { $cause }.
results-saved = Resultados salvos em { $path }
file-exists = { $path } já existe. Escolha outro nome: { $again }
cannot-save-file = Não foi possível salvar { $path }: { $cause }. Escolha outro local: { $again }
your-desk-is-at = Para dar aula a uma turma nesta máquina, abra { $link }
record-will-not-last = Seu histórico só vai durar até o fim deste jogo: { $cause }.
record-cannot-be-opened = não foi possível abri-lo em { $folder }
identity-is-damaged = o arquivo { $path } está danificado; apague-o
no-data-folder = esta conta não tem pasta de dados
game-of = Jogo de { $name }
unnamed-game = Um jogo
open-server = Servidor aberto
records-on-this-machine = Nesta máquina
records-on = Em { $server }

link-bad-address = “{ $text }” não é um endereço de servidor; indique um link, SERVIDOR ou SERVIDOR:PORTA, como 192.168.1.20:7878
link-unreachable = nenhum servidor responde em { $address } ({ $cause }); confira o endereço ou inicie um com wordrace-server
link-not-wordrace = { $address } não é um servidor wordrace; confira o endereço e a porta
link-needs-tls = { $address } usa TLS; acrescente --tls
link-lacks-tls = { $address } não usa TLS; confira a porta e tire o --tls ou o s de https
tls-failed = o TLS falhou, { $cause }
link-untrusted = o certificado de { $address } não é confiável ({ $cause }); confira o nome ou indique o emissor com --ca ARQUIVO
link-out-of-date = o certificado de { $address } expirou ou ainda não é válido; confira a data deste computador ou avise a administração do servidor
link-no-certificate = { $address } aceitou a conexão, mas não mostrou certificado; tente de novo em um minuto, confira a porta ou avise a administração do servidor
link-no-roots = não há certificados de confiança: { $cause }; indique um arquivo PEM com --ca ARQUIVO
roots-unreadable = não foi possível ler { $path }: { $cause }
roots-none-in-system = o sistema não tem nenhum
roots-none-in-file = { $path } não contém nenhum
link-turned-away = { $address } recusou a conexão: { $reason }
tunnel-refused = o WebSocket em { $path } responde { $status }; o servidor pode estar fora do ar, ou atrás de um proxy que não o deixa passar
link-lost = a conexão com { $address } caiu; entre de novo quando o servidor voltar
link-garbled = { $address } enviou algo que este cliente não entende; confira se ambos estão atualizados
link-no-game = a página em { $address } não indica nenhum jogo wordrace; confira o link ou use SERVIDOR --code CÓDIGO
