sanction-needs-server = Cada clasificación se gestiona en su servidor: pídelo allí.
sanction-needs-manager = Para cambiar la clasificación necesitas el permiso Gestionar servidor.
sanction-recounting = Estoy recalculando totales y ratings, así que la clasificación tardará un momento en llenarse.
sanction-recounted = Totales y ratings recalculados.

sanction-strike-description = Anula un resultado en la clasificación del servidor (Gestionar servidor)
sanction-strike-option-game = Elige el resultado, o nombra un juego para anular el último
sanction-strike-option-undo = Restaura un resultado anulado
sanction-result = { $game }, { $time } UTC: { $players }
sanction-no-result = No encuentro ningún resultado para “{ $typed }” en este servidor. Elige una de las sugerencias.
sanction-no-struck-result = No encuentro ningún resultado anulado para “{ $typed }” en este servidor. Elige una de las sugerencias.
sanction-already-struck = Ese resultado ya está anulado: { $result }.
sanction-not-struck = Ese resultado ya está en la clasificación: { $result }.
sanction-struck = Anulado en la clasificación: { $result }.
sanction-unstruck = Vuelve a la clasificación: { $result }.
sanction-undo = Deshacer

sanction-ban-description = Excluye a alguien de la clasificación del servidor (Gestionar servidor)
sanction-ban-option-player = A quién; podrá seguir jugando
sanction-ban-option-undo = Readmite a esa persona, con todos sus resultados
sanction-already-banned = **{ $name }** ya está fuera de la clasificación.
sanction-not-banned = **{ $name }** no tiene vetada la clasificación.
sanction-banned = **{ $name }** queda fuera de la clasificación de este servidor, y ganarle ya no cuenta. Puede seguir jugando, y `undo:True` lo revierte.
sanction-unbanned = **{ $name }** vuelve a la clasificación, con todos sus resultados.
