golf-refused-not-playing = このゲームには参加していません。
golf-refused-not-your-turn = あなたの番ではありません。今は{ $name }の番です。
golf-refused-not-now = 今はできません。

golf-now-tiles = ホールを作成中です。`/golf tile` でタイルを置き、`/golf green` で完成。`/golf surprise` なら全部おまかせです。
golf-now-green = グリーンを置きましょう。`/golf green` か `/golf surprise` でどうぞ。
golf-now-aim = `/golf roll` で今のねらいのまま打ち、`/golf shot` で変更できます。
golf-now-flight = ボールは飛行中で、クラブと方向は変えられません。`/golf roll` で振りましょう。
golf-now-curve = カーブが出ました。`/golf steer` で左、右、まっすぐから選んでください。
golf-now-outcome = ショットが終わりました。`/golf accept` で確定するか、`/golf card` で結果を変えられます。

golf-refused-tile-not-offered = そのタイルは候補にありません。画像の中から選んでください。
golf-refused-slot-not-free = タイルは、置いてあるタイルに接する文字つきの枠に置きます。
golf-refused-too-many-tiles = タイルは1ホール4枚までです。`/golf green` でグリーンを置いてください。
golf-refused-too-few-tiles = グリーンの前に、タイルを2枚以上置いてください。
golf-refused-nothing-laid = まだタイルを置いていません。
golf-refused-green-off-course = グリーンはコース内のマスに置きます。
golf-refused-green-too-close = そこはティーから{ $distance }マスです。グリーンは6マス以上離してください。

golf-refused-putter-in-sand = パターは唯一の1投を砂に取られるので、バンカーから出せません。ウェッジなら影響を受けません。
golf-refused-not-aimed = まず `/golf shot` でクラブと方向を選んでください。
golf-refused-nothing-to-plan = 今は予約できるショットがありません。

golf-refused-not-held = 「{ $card }」は持っていません。手札は{ $held }です。
golf-refused-none-held = 「{ $card }」は持っていません。手札は0枚です。
golf-refused-wrong-moment =
    「{ $card }」を使えるのは{ $when ->
        [before] ショット前
        [roll] 振った直後
        [number] 数字が出た直後
        [flight] 飛行中
        [landing] 着地時
        [fairway] フェアウェイへの着地時
       *[turn] 自分の番
    }です。
golf-refused-power-used = このホールでは能力を使用済みです。次のホールでまた使えます。
golf-refused-on-tee = 能力は、ボールがティーを離れてから使えます。
golf-refused-too-near = 散歩できるのは、グリーンまで{ $distance }マス以上あるときだけです。
golf-refused-passive = { $golfer }の能力は自動で働きます。
golf-refused-needs-target = 「{ $card }」には `target` が必要です。誰のボールにしますか？
golf-refused-needs-direction = 「{ $card }」には `direction`（北東など）が必要です。
golf-refused-needs-side = 「{ $card }」には `direction`（左か右）が必要です。
golf-refused-bad-target = 「ファー！」は、コース上にある相手のボールに使います。
golf-refused-bad-target-bulldozer = 「ファー！」は、コース上にある相手のボールに使います。ブルドーザーのボールは動きません。
golf-refused-blocked-green = ボールをグリーンへずらすことはできません。
golf-refused-blocked-edge = ボールをコース外へずらすことはできません。
golf-refused-no-effect = 「{ $card }」は今使っても何も変わらないので、とっておきます。
