golf-name = ロール・イン・ワン
golf-pitch = 1〜5人のダイスゴルフ。クラブを選び、着地まで振って、グリーン一番乗りを競います。
golf-tie-break = 同点なら、キューブが少ない人の勝ちです。
golf-lobby-holes = { $count }ホール
golf-lobby-random = ホールは自動で作成

golf-score-points = { $count }点
golf-score-level = イーブンパー
golf-score-over = { $count }オーバー
golf-score-under = { $count }アンダー

golf-standings-score = パーとの差
golf-standings-holes-in-one = ホールインワン
golf-standings-favorite-club = よく使うクラブ
golf-standings-scored-games = 標準のホール数で `course:random` のソロが対象です。

golf-entry = { $label }：{ $text }
golf-steered =
    { $label }で{ $side ->
        [left] 左へ
        [right] 右へ
       *[straight] まっすぐ
    }

golf-club-putter = パター
    .aliases = パット
golf-club-wedge = ウェッジ
    .aliases = ウエッジ
golf-club-9-iron = 9アイアン
    .aliases = 9番アイアン, 9番, 9ばん, アイアン9
golf-club-6-iron = 6アイアン
    .aliases = 6番アイアン, 6番, 6ばん, アイアン6
golf-club-4-iron = 4アイアン
    .aliases = 4番アイアン, 4番, 4ばん, アイアン4
golf-club-wood = ウッド
    .aliases = ドライバー

golf-face-dots = ドット{ $count }つ
golf-face-carry = キャリー
golf-face-curve = カーブ

golf-direction-east = 東
    .aliases = ひがし
golf-direction-north-east = 北東
    .aliases = ほくとう, 右上
golf-direction-north-west = 北西
    .aliases = ほくせい, 左上
golf-direction-west = 西
    .aliases = にし
golf-direction-south-west = 南西
    .aliases = なんせい, 左下
golf-direction-south-east = 南東
    .aliases = なんとう, 右下

golf-compass-east = 東
golf-compass-north-east = 北東
golf-compass-north-west = 北西
golf-compass-west = 西
golf-compass-south-west = 南西
golf-compass-south-east = 南東

golf-side-left = 左
    .aliases = ひだり
golf-side-straight = まっすぐ
    .aliases = 真っ直ぐ, 直進, ストレート
golf-side-right = 右
    .aliases = みぎ

golf-ball-blue = 青のボール
    .aliases = 青, あお, ブルー
golf-ball-red = 赤のボール
    .aliases = 赤, あか, レッド
golf-ball-yellow = 黄色のボール
    .aliases = 黄, 黄色, きいろ, イエロー
golf-ball-purple = 紫のボール
    .aliases = 紫, むらさき, パープル
golf-ball-white = 白のボール
    .aliases = 白, しろ, ホワイト

golf-ground =
    { $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }

golf-tile-avenue = 並木道
    .aliases = なみきみち
golf-tile-meadow = 草原
    .aliases = そうげん
golf-tile-pond = ため池
    .aliases = ためいけ, 池, いけ
golf-tile-lake = 湖
    .aliases = みずうみ
golf-tile-creek = 小川
    .aliases = おがわ
golf-tile-island = 浮き島
    .aliases = うきしま, 島, しま
golf-tile-beach = ビーチ
golf-tile-bunker = 砂場
    .aliases = すなば, バンカー
golf-tile-gateway = 花道
    .aliases = はなみち
golf-tile-dunes = 砂丘
    .aliases = さきゅう
golf-tile-pot-hole = 落とし穴
    .aliases = おとしあな
golf-tile-grove = 木立
    .aliases = こだち
golf-tile-forest = 森
    .aliases = もり
golf-tile-dogleg = くの字
    .aliases = くのじ, ドッグレッグ
golf-tile-elbow = 曲がり角
    .aliases = まがりかど
golf-tile-fork = 分かれ道
    .aliases = わかれみち
golf-tile-heath = 荒れ野
    .aliases = あれの
golf-tile-willows = ヤナギ
    .aliases = 柳
golf-tile-narrows = 細道
    .aliases = ほそみち
