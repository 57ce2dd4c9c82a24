choice-unknown = Não conheço “{ $typed }” como `{ $option }`. Escolha { $names }.
choice-none = Este servidor não tem nada próprio para `{ $option }`.
creation-needs-name = Dê um nome com letras ou números.
creation-name-taken = O nome **{ $name }** já está em uso. Escolha outro.
creation-remove = Remover

map-command = Os mapas deste servidor, desenhados em planilha
map-command-add = Crie um mapa a partir de uma planilha (Gerenciar servidor)
map-command-list = Veja a lista de mapas
map-command-show = Veja um mapa
map-command-export = Baixe um mapa como planilha, para usar de base
map-command-remove = Remova um mapa deste servidor (Gerenciar servidor)
map-option-file = Uma grade com nomes de áreas, em .xlsx, .csv ou .tsv
map-option-name = Que nome dar
map-option-map = Qual mapa
map-option-export = Qual mapa; se não escolher, vai um exemplo pequeno
map-needs-manager = Adicionar ou remover mapas exige a permissão Gerenciar servidor.
map-too-large = O arquivo passa do limite de 1 MB. Salve só a aba com a grade, ou salve como .csv.
map-too-many = Este servidor chegou ao limite de { $limit } mapas. Abra espaço com `/map remove`.
map-busy = Ainda estou lendo outro mapa deste servidor. Tente de novo em alguns segundos.
map-not-fetched = Não consegui baixar o arquivo do Discord, então nada foi salvo. Tente de novo.
map-nothing-saved = Nada foi salvo. `/map export` dá um exemplo para começar.
map-size = { $areas } áreas, { $rounds } rodadas
map-picture-rounds = { $count } rodadas
map-alt = Uma folha em branco de { $name }: { $areas }.
map-expert = Nele, o expert fez em média **{ $crosses }** xis, em { $games } partidas.
map-ask-save = Quer salvar?
map-ask-replace = Este servidor já tem um mapa com esse nome. Quer substituir? As partidas e os resultados do antigo ficam.
map-save = Salvar
map-discard = Descartar
map-saved = O mapa **{ $name }** foi salvo e já aparece em `/america start`.
map-discarded = Nada foi salvo.
map-gone = Esse mapa não existe mais, então nada mudou.
map-ask-remove = Remover **{ $name }**? As partidas e os resultados ficam. `/map export` guarda uma cópia.
map-removed = O mapa **{ $name }** foi removido.
map-retired = { $name } (antigo)
map-how-to-add = `/map add` cria um a partir de uma planilha, e `/map export` dá um modelo.
map-exported = Cada célula é um quadrado do mapa, e as vazias são mar. Células com o mesmo nome formam uma área, e áreas com um lado em comum são vizinhas. `Name: green` define a região de uma área. Edite em qualquer app de planilhas e mande com `/map add`.

golf-course-lakeside = Beira-Lago
golf-course-lakeside-character = É água para todo lado: passe por cima ou dê a volta.
golf-course-pinewood = Pinheiral
golf-course-pinewood-character = As árvores vigiam os atalhos e podem derrubar a bola em pleno voo.
golf-course-dunes = As Dunas
golf-course-dunes-character = Tem areia bem onde uma boa tacada quer cair.

course-command = Os campos de golfe deste servidor
course-command-save = Salve os buracos da sua última partida como um campo
course-command-list = Veja a lista de campos e seus recordes
course-command-show = Veja um campo, buraco a buraco
course-command-remove = Remova um campo que você salvou (moderação: qualquer um)
course-option-course = Qual campo
course-save-hole = Salvar buraco
course-hole-name = Buraco salvo { $number }
course-saved = Salvo! Já aparece em `/golf start`.
course-already-kept = Isso já está salvo como **{ $name }**.
course-too-many = Este servidor chegou ao limite de { $limit } campos. Abra espaço com `/course remove`.
course-no-game = Termine uma partida de golfe primeiro. Não dá para salvar o desafio diário.
course-size =
    { $count ->
        [one] { $count } buraco, par { $par }
       *[other] { $count } buracos, par { $par }
    }
course-record = Recorde do campo: { $score }, de { $name }
course-no-record = Este campo ainda não tem recorde. Jogue ele inteiro solo, sem dicas, para marcar um.
course-designed-by = O buraco { $hole } é obra de { $name }.
course-alt = { $hole }. As peças são { $tiles }, e o green fica a { $distance } casas do tee.
course-look-at = Ver um campo
course-how-to-add = `/course save` salva os buracos da sua última partida.
course-gone = Esse campo não existe mais.
course-not-yours = Só quem salvou esse campo ou tem a permissão Gerenciar mensagens pode removê-lo.
course-ask-remove = Remover **{ $name }** e seu recorde? As partidas em andamento continuam.
course-removed = O campo **{ $name }** foi removido.
