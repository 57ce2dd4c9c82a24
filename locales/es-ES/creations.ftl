choice-unknown = No conozco «{ $typed }» como `{ $option }`. Elige { $names }.
choice-none = Este servidor no tiene nada propio para `{ $option }`.
creation-needs-name = Ponle un nombre con letras o números.
creation-name-taken = El nombre **{ $name }** ya está en uso. Elige otro.
creation-remove = Eliminar

map-command = Los mapas de este servidor, dibujados en una hoja de cálculo
map-command-add = Crea un mapa con una hoja de cálculo (Gestionar servidor)
map-command-list = Mira la lista de mapas
map-command-show = Mira un mapa
map-command-export = Descarga un mapa como hoja de cálculo, para usarlo de base
map-command-remove = Elimina un mapa de este servidor (Gestionar servidor)
map-option-file = Una cuadrícula con nombres de zonas, en .xlsx, .csv o .tsv
map-option-name = Qué nombre ponerle
map-option-map = Qué mapa
map-option-export = Qué mapa; si no eliges, un ejemplo pequeño
map-needs-manager = Para añadir o eliminar mapas necesitas el permiso Gestionar servidor.
map-too-large = El archivo pasa del límite de 1 MB. Guarda solo la hoja de la cuadrícula, o guárdalo como .csv.
map-too-many = Este servidor llegó al límite de { $limit } mapas. Haz espacio con `/map remove`.
map-busy = Sigo leyendo otro mapa de este servidor. Prueba en unos segundos.
map-not-fetched = No pude descargar el archivo de Discord, así que no guardé nada. Prueba otra vez.
map-nothing-saved = No se guardó nada. `/map export` te da un ejemplo para empezar.
map-size = { $areas } zonas, { $rounds } rondas
map-picture-rounds = { $count } rondas
map-alt = Una hoja en blanco de { $name }: { $areas }.
map-expert = Aquí el experto promedió **{ $crosses }** cruces en { $games } partidas.
map-ask-save = ¿Quieres guardarlo?
map-ask-replace = Ya hay un mapa con ese nombre en el servidor. ¿Lo reemplazo? Las partidas y los resultados del anterior se conservan.
map-save = Guardar
map-discard = Descartar
map-saved = **{ $name }** está guardado y ya sale en `/america start`.
map-discarded = No se guardó nada.
map-gone = Ese mapa ya no está, así que nada cambió.
map-ask-remove = ¿Eliminar **{ $name }**? Sus partidas y resultados se conservan. `/map export` te da una copia.
map-removed = Se eliminó **{ $name }**.
map-retired = { $name } (antiguo)
map-how-to-add = `/map add` crea uno con una hoja de cálculo, y `/map export` te da una base.
map-exported = Cada celda es un cuadro del mapa, y las vacías son mar. Las celdas con el mismo nombre forman una zona, y las zonas que comparten un lado son vecinas. `Name: green` fija la región de una zona. Edítalo en cualquier hoja de cálculo y súbelo con `/map add`.

golf-course-lakeside = Los Lagos
golf-course-lakeside-character = Agua por todas partes: vuela por encima o da un rodeo.
golf-course-pinewood = El Pinar
golf-course-pinewood-character = Los árboles vigilan los atajos y pueden tumbar una bola en pleno vuelo.
golf-course-dunes = Las Dunas
golf-course-dunes-character = Hay arena justo donde quiere caer un buen golpe.

course-command = Los campos de golf de este servidor
course-command-save = Guarda los hoyos de tu última partida como un campo
course-command-list = Mira la lista de campos y sus récords
course-command-show = Mira un campo, hoyo por hoyo
course-command-remove = Elimina un campo que guardaste (mods: cualquiera)
course-option-course = Qué campo
course-save-hole = Guardar hoyo
course-hole-name = Hoyo guardado { $number }
course-saved = Guardado: ya sale en `/golf start`.
course-already-kept = Ya está guardado como **{ $name }**.
course-too-many = Este servidor llegó al límite de { $limit } campos. Haz espacio con `/course remove`.
course-no-game = Primero termina una partida de golf. El reto diario no se puede guardar.
course-size =
    { $count ->
        [one] { $count } hoyo, par { $par }
       *[other] { $count } hoyos, par { $par }
    }
course-record = Récord del campo: { $score }, de { $name }
course-no-record = Este campo aún no tiene récord. Juégalo entero en solitario y sin pistas para marcar uno.
course-designed-by = El hoyo { $hole } lo diseñó { $name }.
course-alt = { $hole }. Sus losetas son { $tiles }, y el green está a { $distance } casillas del tee.
course-look-at = Mira un campo
course-how-to-add = `/course save` guarda los hoyos de tu última partida.
course-gone = Ese campo ya no está.
course-not-yours = Solo puede eliminar ese campo quien lo guardó, o alguien con el permiso Gestionar mensajes.
course-ask-remove = ¿Eliminar **{ $name }** y su récord? Las partidas en curso siguen.
course-removed = Se eliminó **{ $name }**.
