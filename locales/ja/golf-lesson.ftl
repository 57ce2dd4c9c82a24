golf-rules-credit = { $title }（Randy O'Connor作の非公式版）
golf-rules-summary = ねらって、着地まで振ります。誰かがグリーンに乗った周でホール終了。上位の人1人、ペナルティキューブ1個につき1点で、**最少点の勝ち**です。
golf-rules-alone = ソロはパーと勝負。**手札**も見てみましょう。

golf-rules-die = { $club }：{ $faces }。
golf-rules-numbers = 数字は1マス飛び、最高値を更新しなければ着地。ドットは数だけ飛んで着地。
golf-rules-arrows = キャリーは1マス飛行。カーブは向きを選んで1マス。林の上で▲なら落下。
golf-rules-ground = フェアウェイは1マス転がります。バンカーはウェッジ以外、1投目は不動。
golf-rules-cubes = 池とOBはキューブ1個。ほかのボールの上に落ちると押し出します。

golf-lesson-learner = ルーキー
golf-lesson-race = 旗まで競争です。自分の番はねらいがついた状態で始まり、着地点の確率も出ます。
golf-lesson-numbers = 数字が出ると1マス飛びます。前の数字より大きい限り、飛び続けます。
golf-lesson-roll-on = 4は2を超えました。自分では止められないので、もう一度振ります。
golf-lesson-club = 1では超えられず、4マス手前に着地。それくらい飛ぶクラブを選びましょう。
golf-lesson-not-putter = パターは1〜2マスしか飛びません。「~」は飛距離の目安です。
golf-lesson-not-wood = ウッドだとまずOBになり、ペナルティキューブを受けます。
golf-lesson-fly = **一気に振る**なら1タップで最後まで振れます。池やOBはペナルティキューブ1個です。
golf-lesson-card = ドット3つで3マス飛んで池ポチャ！でも秘密の手札が役立つときは、ゲームが待ってくれます。
golf-lesson-not-accept = それだとキューブ1個。トップスピンならもう1マス転がります。
golf-lesson-home = ゴール！対戦では、自分より上位の人1人、キューブ1個につき1点。点がいちばん少ない人の勝ちです。
