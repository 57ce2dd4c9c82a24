golf-option-holes = ホール数。標準は3〜5
golf-option-course = ホールの作り方、または遊ぶコース
golf-choice-designed = プレイヤーが交代で
golf-choice-random = ランダム

golf-command-tile = 作成中のホールにタイルを置く
golf-option-tile = 候補のタイル
golf-option-slot = 画像にある枠の文字
golf-option-rotation = 時計回りに60度ずつ回す回数
golf-command-take-back = 最後に置いたタイルを戻す
golf-command-green = グリーンを置いてホールを完成させる
golf-option-hex = 画像にあるマスの番号（例：B7）
golf-command-surprise = ホール作りをおまかせにする

golf-command-shot = クラブと方向を選び、確率を見る
golf-option-club = パターからウッドまで
golf-option-direction = 方角（例：北東）
golf-command-roll = クラブのダイスを振る
golf-option-all = 一気に振る：ショットが終わるか、判断が必要になるまで
golf-command-steer = カーブの向きを決める
golf-option-side = 左、右、まっすぐ
golf-command-card = キャディカードやゴルファーの能力を使う
golf-option-card = 使うカードか能力
golf-option-target = 「ファー！」で動かすボールの持ち主
golf-option-way = ずらすなら方角、曲げるなら左か右
golf-command-accept = カードを使わずショットを確定する

golf-command-hand = ゴルファーと手札を見て、次のショットを予約する
golf-command-course = ホールを見る
golf-command-scorecard = スコアを見る
golf-command-odds = ショットがどこに止まりそうか見る（いつでも可）
