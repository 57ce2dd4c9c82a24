golf-card-foot-wedge = 足ウェッジ
    .aliases = あしウェッジ, フットウェッジ
golf-card-rake = レーキ
    .aliases = 熊手, くまで
golf-card-chainsaw = チェーンソー
golf-card-fore = ファー！
    .aliases = フォア
golf-card-mulligan = マリガン
    .aliases = 打ち直し, うちなおし
golf-card-full-send = フルスイング
    .aliases = マン振り, まんぶり
golf-card-gust = 突風
    .aliases = とっぷう
golf-card-second-wind = もうひと伸び
    .aliases = もうひとのび
golf-card-dead-stop = ピタ止め
    .aliases = ぴたどめ
golf-card-backspin = バックスピン
golf-card-topspin = トップスピン
golf-card-free-drop = 無罰ドロップ
    .aliases = むばつドロップ, フリードロップ

golf-effect-foot-wedge = 自分のボールを1マスずらします（グリーンへは不可）。
golf-effect-rake = このショットはバンカーの影響を受けません。
golf-effect-chainsaw = このショットは木に止められません。
golf-effect-fore = 相手のボールを1マスずらします（グリーンへは不可）。
golf-effect-mulligan = 今の出目を取り消して振り直します。
golf-effect-full-send = 出目の数だけ飛んで着地します。
golf-effect-gust = 左か右に曲げます。
golf-effect-second-wind = それまでの数字をリセットして飛び続けます。
golf-effect-dead-stop = その場に着地します。
golf-effect-backspin = フェアウェイでも前に転がらず、1マス戻ります。
golf-effect-topspin = さらに1マス転がります。
golf-effect-free-drop = このホールで受けたキューブを1個返します。
golf-draw-new-card = カードを1枚引きます。

golf-golfer-diplomat = 交渉人
    .aliases = こうしょうにん
golf-golfer-walker = 散歩好き
    .aliases = さんぽずき, ウォーカー
golf-golfer-ranger = 森の番人
    .aliases = もりのばんにん, レンジャー
golf-golfer-beachcomber = 浜っ子
    .aliases = はまっこ
golf-golfer-shaper = 曲げ名人
    .aliases = まげめいじん
golf-golfer-greenkeeper = 芝職人
    .aliases = しばしょくにん, グリーンキーパー
golf-golfer-bulldozer = ブルドーザー
golf-golfer-club-pro = クラブプロ
golf-golfer-perfectionist = 完璧主義者
    .aliases = かんぺきしゅぎしゃ

golf-use-walker = 散歩
    .aliases = さんぽ
golf-use-shaper = 曲げ打ち
    .aliases = まげうち
golf-use-greenkeeper = 転がさない
    .aliases = ころがさない
golf-use-perfectionist = 振り直し
    .aliases = ふりなおし, リロール

golf-power-diplomat = 各ホール1回、OBのキューブを話術で帳消しにします。
golf-power-walker = 各ホール1回、ティーショット後にグリーンまで{ $distance }マス以上あれば、ボールを1マス動かせます。
golf-power-ranger = 木に止められません。各ホール1回、林でショットを終えるとカードを1枚引きます。
golf-power-beachcomber = バンカーでも芝と同じように打てます。各ホール1回、バンカーか池でショットを終えるとカードを2枚引きます。
golf-power-shaper = 各ホール1回、2打目以降に空中のボールを曲げられます。
golf-power-greenkeeper = フェアウェイで転がさずに止められます。各ホール1回、フェアウェイでショットを終えるとカードを1枚引きます。
golf-power-bulldozer = ボールを2マス押し出し、ほかのボールには押されません。
golf-power-club-pro = ホールの合間に、カードを1枚ではなく2枚引きます。
golf-power-perfectionist = 各ホール1回、ダイスを振り直せます。

golf-early-power-diplomat = 各ホール最初のキューブを話術で帳消しにします。
golf-early-power-walker = 各ホール1回、ショット前にボールを1マス動かせます。
golf-early-power-ranger = 木に止められません。
golf-early-power-beachcomber = バンカーでも芝と同じように打てます。
golf-early-power-shaper = 各ホール1回、空中のボールを曲げられます。
golf-early-power-greenkeeper = フェアウェイで転がさずに止められます。
golf-early-power-bulldozer = ボールを2マス押し出し、自分は押されません。
golf-early-power-club-pro = 毎ホール、カードを1枚多く引きます。
golf-starts-with-more = 最初の手札が{ $count }枚多くなります。
golf-starts-with-fewer = 最初の手札が{ $count }枚少なくなります。

golf-hand-golfer = あなたは**{ $golfer }**です。
golf-hand-power-used = このホールでは能力を使用済みです。
golf-hand-card =
    { $card }（{ $when ->
        [before] ショット前
        [roll] 振った直後
        [number] 数字が出た直後
        [flight] 飛行中
        [landing] 着地時
       *[turn] 自分の番
    }）：
golf-hand-empty = 手札はありません。各ホールの前に1枚引きます。
golf-nudge-whose = 誰のボールにしますか？
golf-nudge-own = ボールをどちらへ動かしますか？
golf-nudge-rival = { $name }のボールをどちらへ動かしますか？

golf-would-give-back = キューブを1個返せます。
golf-would-reroll = 振り直します。
golf-would-fly-on = 飛び続けます。
golf-would-go-out = 確実にOBになります。
golf-would-odds = ゴール{ $green }、キューブ{ $cube }。
golf-would-tend = OBでなければ、グリーンまで約{ $distance }マス。
golf-would-end =
    { $terrain ->
        [fairway] フェアウェイ
        [trees] 林
        [sand] バンカー
        [water] 池
        [tee] ティー
        [green] グリーン
       *[rough] ラフ
    }に止まり、グリーンまで{ $distance }マス。
golf-would-arrive = ゴールできます。
golf-would-cost-you = キューブを1個受けます。
golf-would-save-you = キューブを1個防げます。
golf-would-cost = { $name }がキューブを1個受けます。
golf-would-save = { $name }がキューブを1個免れます。
