sanction-needs-server = ランキングの管理は、そのサーバー内で行ってください。
sanction-needs-manager = ランキングの変更には「サーバー管理」権限が必要です。
sanction-recounting = 合計とレートを再集計中です。ランキングへの反映まで少しお待ちください。
sanction-recounted = 合計とレートを再集計しました。

sanction-strike-description = このサーバーのランキングから結果を除外する（サーバー管理）
sanction-strike-option-game = 結果を選ぶか、ゲーム名で最新の結果を指定
sanction-strike-option-undo = 除外した結果を戻す
sanction-result = { $game }、{ $time } UTC：{ $players }
sanction-no-result = このサーバーに「{ $typed }」に当たる結果はありません。候補から選んでください。
sanction-no-struck-result = このサーバーに「{ $typed }」に当たる除外済みの結果はありません。候補から選んでください。
sanction-already-struck = その結果はすでに除外されています：{ $result }。
sanction-not-struck = その結果はすでにランキングに入っています：{ $result }。
sanction-struck = ランキングから除外しました：{ $result }。
sanction-unstruck = ランキングに戻しました：{ $result }。
sanction-undo = 元に戻す

sanction-ban-description = このサーバーのランキングから人を除外する（サーバー管理）
sanction-ban-option-player = 除外する人（プレイは引き続き可能）
sanction-ban-option-undo = すべての結果とともにランキングに戻す
sanction-already-banned = **{ $name }**はすでにランキングから除外されています。
sanction-not-banned = **{ $name }**はランキングから除外されていません。
sanction-banned = **{ $name }**をこのサーバーのランキングから除外しました。この人に勝っても成績には入りません。プレイは引き続きでき、`undo:True` で戻せます。
sanction-unbanned = **{ $name }**を、すべての結果とともにランキングに戻しました。
