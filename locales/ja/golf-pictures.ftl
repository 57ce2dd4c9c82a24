golf-picture-name = ROLL IN ONE

golf-picture-par = パー{ $par }
golf-picture-to-play = { $name }の番
golf-picture-to-build = { $name }がホール作成中
golf-picture-aims = { $name }：{ $club }
golf-picture-hole-complete = ホール終了
golf-picture-stopped = プレイ中止

golf-picture-fairway = FW
golf-picture-rough = ラフ
golf-picture-trees = 林
golf-picture-sand = バンカー
golf-picture-water = 池
golf-picture-tee = ティー
golf-picture-green = グリーン
golf-picture-out = OB

golf-picture-choose-both = 方向とクラブを選ぼう
golf-picture-choose-club = クラブを選ぼう
golf-picture-in-air = 飛行中
golf-picture-beat = { $number }より上

golf-picture-left = 退出
golf-picture-to-go = あと{ $distance }マス
golf-picture-on-tee = スタート前
golf-picture-home = { $place }ゴール
golf-picture-home-in = { $shots }打でゴール
golf-picture-played = ここまで{ $shots }打

golf-picture-scorecard = スコアカード
golf-picture-final = 最終結果
golf-picture-after = { $played }/{ $holes }ホール終了
golf-picture-row-hole = ホール
golf-picture-row-par = パー
golf-picture-row-shots = 打数
golf-picture-score = スコア
golf-picture-total = 合計
golf-picture-scoring-alone = 打数+キューブをパーと比べる
golf-picture-scoring = 上位の人数+キューブ。少ない人の勝ち
golf-picture-first-home = 1位でゴール
golf-picture-cube = キューブ

golf-picture-clubs = クラブとコース
golf-picture-die = d{ $sides }
golf-key-number = 数字
golf-key-number-effect = 1マス飛ぶ。前の数字以下なら着地
golf-key-carry = キャリー
golf-key-carry-effect = 1マス飛んで、また振る
golf-key-curve = カーブ
golf-key-curve-effect = 向きを選び1マス飛んで、また振る
golf-key-dots = ドット
golf-key-dots-effect = ドットの数だけ飛んで着地
golf-key-triangle = 三角
golf-key-triangle-effect = 林の上なら、その場に落ちる
golf-key-out = OB（コース外）
golf-key-out-effect = ショット終了。キューブ1個
golf-key-fairway-effect = フェアウェイ。着地後1マス転がる
golf-key-rough-effect = 落ちた場所で止まる
golf-key-trees-effect = 三角が出るとボールが落ちる
golf-key-sand-effect = ウェッジ以外、1投目は進まない
golf-key-water-effect = ここで止まるとキューブ1個
golf-key-green-effect = ここで止まればゴール
