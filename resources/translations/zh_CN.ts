<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>LogitLab</name>
    <message>
        <source>&amp;Edit</source>
        <translation>编辑(&amp;E)</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>文件(&amp;F)</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>帮助(&amp;H)</translation>
    </message>
    <message>
        <source>&amp;Lessons</source>
        <translation>课程(&amp;L)</translation>
    </message>
    <message>
        <source>&amp;Model</source>
        <translation>模型(&amp;M)</translation>
    </message>
    <message>
        <source>&amp;Run</source>
        <translation>运行(&amp;R)</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>视图(&amp;V)</translation>
    </message>
    <message>
        <source>&amp;What if</source>
        <translation>假设(&amp;W)</translation>
    </message>
    <message>
        <source>3-D</source>
        <translation>三维</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>95% 区间</translation>
    </message>
    <message>
        <source>A bad guess</source>
        <translation>糟糕的猜测</translation>
    </message>
    <message>
        <source>A fair count</source>
        <translation>公平地计数</translation>
    </message>
    <message>
        <source>A line is not enough</source>
        <translation>直线不够用</translation>
    </message>
    <message>
        <source>A long, thin valley</source>
        <translation>狭长的山谷</translation>
    </message>
    <message>
        <source>A penalty on large weights, which smooths the boundary</source>
        <translation>对大权重的惩罚，可使边界更平滑</translation>
    </message>
    <message>
        <source>A round bowl</source>
        <translation>圆圆的碗</translation>
    </message>
    <message>
        <source>A run ends here if it has not converged</source>
        <translation>若到此仍未收敛，运行即告结束</translation>
    </message>
    <message>
        <source>A surface that you can turn by dragging</source>
        <translation>可拖动旋转的曲面</translation>
    </message>
    <message>
        <source>About Logit Lab</source>
        <translation>关于 Logit Lab</translation>
    </message>
    <message>
        <source>About right</source>
        <translation>恰到好处</translation>
    </message>
    <message>
        <source>Accuracy</source>
        <translation>准确率</translation>
    </message>
    <message>
        <source>Accuracy can flatter</source>
        <translation>准确率会骗人</translation>
    </message>
    <message>
        <source>Adam</source>
        <translation>Adam</translation>
    </message>
    <message>
        <source>Add a point at the star</source>
        <translation>在星标处添加点</translation>
    </message>
    <message>
        <source>Add λ</source>
        <translation>加入 λ</translation>
    </message>
    <message>
        <source>Add, drag, relabel and delete points</source>
        <translation>添加、拖动、改类别或删除数据点</translation>
    </message>
    <message>
        <source>Admissions (simulated)</source>
        <translation>录取（模拟）</translation>
    </message>
    <message>
        <source>Admit</source>
        <translation>录取</translation>
    </message>
    <message>
        <source>Admitted</source>
        <translation>已录取</translation>
    </message>
    <message>
        <source>All files</source>
        <translation>所有文件</translation>
    </message>
    <message>
        <source>All methods</source>
        <translation>全部方法</translation>
    </message>
    <message>
        <source>An outlier, and separable data</source>
        <translation>离群点与可分数据</translation>
    </message>
    <message>
        <source>Apply the remedy</source>
        <translation>采用建议的办法</translation>
    </message>
    <message>
        <source>As the file shows</source>
        <translation>按文件内容判断</translation>
    </message>
    <message>
        <source>At α = {alpha} each step jumps right across the valley and lands on the other side. The cost goes up as often as down, and never settles.</source>
        <translation>α = {alpha} 时，每一步都跳过整个山谷，落到另一侧。代价忽升忽降，始终稳定不下来。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>最优拟合</translation>
    </message>
    <message>
        <source>Breast cancer (Wisconsin, CC BY 4.0)</source>
        <translation>乳腺癌（威斯康星，CC BY 4.0）</translation>
    </message>
    <message>
        <source>Breast cancer: ten predictors (CC BY)</source>
        <translation>乳腺癌：十个预测变量（CC BY）</translation>
    </message>
    <message>
        <source>By evaluations</source>
        <translation>按求值次数</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>取消</translation>
    </message>
    <message>
        <source>Choose a method</source>
        <translation>选择方法</translation>
    </message>
    <message>
        <source>Choose a sheet from: {names}.</source>
        <translation>请从以下工作表中选择：{names}。</translation>
    </message>
    <message>
        <source>Choose the outcome from: {names}.</source>
        <translation>请从以下各列中选择结果：{names}。</translation>
    </message>
    <message>
        <source>Choosing a learning rate</source>
        <translation>选择学习率</translation>
    </message>
    <message>
        <source>Clear other runs</source>
        <translation>清除其他运行</translation>
    </message>
    <message>
        <source>Clear the list</source>
        <translation>清除名单</translation>
    </message>
    <message>
        <source>Clear this list</source>
        <translation>清除此列表</translation>
    </message>
    <message>
        <source>Click adds</source>
        <translation>点击添加</translation>
    </message>
    <message>
        <source>Column {number}</source>
        <translation>第 {number} 列</translation>
    </message>
    <message>
        <source>Command</source>
        <translation>命令</translation>
    </message>
    <message>
        <source>Compare learning rates</source>
        <translation>比较学习率</translation>
    </message>
    <message>
        <source>Compare methods and learning rates</source>
        <translation>比较不同的方法和学习率</translation>
    </message>
    <message>
        <source>Compare α</source>
        <translation>比较 α</translation>
    </message>
    <message>
        <source>Computing the run…</source>
        <translation>正在计算本次运行…</translation>
    </message>
    <message>
        <source>Computing {run}…</source>
        <translation>正在计算 {run}…</translation>
    </message>
    <message>
        <source>Continue</source>
        <translation>继续</translation>
    </message>
    <message>
        <source>Converged: no θ has a lower cost.</source>
        <translation>已收敛：没有哪个 θ 的代价更低。</translation>
    </message>
    <message>
        <source>Copy</source>
        <translation>复制</translation>
    </message>
    <message>
        <source>Copy a plot</source>
        <translation>复制图表</translation>
    </message>
    <message>
        <source>Copy this plot</source>
        <translation>复制此图</translation>
    </message>
    <message>
        <source>Cost</source>
        <translation>代价</translation>
    </message>
    <message>
        <source>Cost J(θ)</source>
        <translation>代价 J(θ)</translation>
    </message>
    <message>
        <source>Crawling: still {gap} above the best cost after {steps:,} steps, as unscaled scores allow only tiny steps.</source>
        <translation>进展缓慢：{steps:,} 步后仍比最低代价高 {gap}，因为分数未缩放时只能迈很小的步子。</translation>
    </message>
    <message>
        <source>Curved boundaries, λ, the start and the step limit</source>
        <translation>曲线边界、λ、起点和步数上限</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>深色</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>Decide rows that have no outcome</source>
        <translation>判定没有结果的行</translation>
    </message>
    <message>
        <source>Decide the {count:,} with no outcome</source>
        <translation>判定没有结果的 {count:,} 行</translation>
    </message>
    <message>
        <source>Decide this file’s rows with no outcome</source>
        <translation>判定本文件中没有结果的行</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Degree 2</source>
        <translation>2 次多项式</translation>
    </message>
    <message>
        <source>Degree 6</source>
        <translation>6 次多项式</translation>
    </message>
    <message>
        <source>Delete the selected point</source>
        <translation>删除所选的点</translation>
    </message>
    <message>
        <source>Descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Descent against TNC</source>
        <translation>梯度下降与 TNC</translation>
    </message>
    <message>
        <source>Descent knows only the slope, and its steps shrink as the ground flattens. TNC also feels the curvature, and strides on. They reach the same point, in {descent_steps} steps and in {tnc_steps}.</source>
        <translation>梯度下降只知道坡度，地势越平步子越小。TNC 还能感知曲率，可以大步前进。两者到达同一点，分别用了 {descent_steps} 步和 {tnc_steps} 步。</translation>
    </message>
    <message>
        <source>Discard them</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation>关闭提示</translation>
    </message>
    <message>
        <source>Diverged: the next step overshoots so far that the cost explodes.</source>
        <translation>已发散：下一步冲得太远，代价急剧增大。</translation>
    </message>
    <message>
        <source>Down</source>
        <translation>向下</translation>
    </message>
    <message>
        <source>Drag to any step</source>
        <translation>拖动到任意一步</translation>
    </message>
    <message>
        <source>Drag to move, double-click to relabel, right-click to delete.</source>
        <translation>拖动可移动，双击改类别，右键删除。</translation>
    </message>
    <message>
        <source>Drawing the plot…</source>
        <translation>正在绘图…</translation>
    </message>
    <message>
        <source>Drawn by hand</source>
        <translation>手绘数据</translation>
    </message>
    <message>
        <source>Each stem is one row’s own cost. J(θ) is their mean.</source>
        <translation>每根竖线是一行自己的代价，J(θ) 是它们的平均值。</translation>
    </message>
    <message>
        <source>Each step moves θ a little way against the gradient. Watch the cost fall, quickly at first, while the shading sharpens. After {steps} steps it is {final_cost}, and the best possible is {best_cost}.</source>
        <translation>每一步都让 θ 沿梯度的反方向移动一点。请看代价先快后慢地下降，底色逐渐分明。{steps} 步后代价为 {final_cost}，最低可达 {best_cost}。</translation>
    </message>
    <message>
        <source>Edit points</source>
        <translation>编辑数据点</translation>
    </message>
    <message>
        <source>Evals</source>
        <translation>求值</translation>
    </message>
    <message>
        <source>Every label must be 0 or 1.</source>
        <translation>每个标签都必须是 0 或 1。</translation>
    </message>
    <message>
        <source>Every number in θ must be finite, and no larger than 1e100.</source>
        <translation>θ 中的每个数都必须有限，且不大于 1e100。</translation>
    </message>
    <message>
        <source>Every score must be a finite number, no larger than 1e100.</source>
        <translation>每个分数都必须是有限的数，且不大于 1e100。</translation>
    </message>
    <message>
        <source>&amp;Assess</source>
        <translation>评估(&amp;A)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> 或 </translation>
    </message>
    <message>
        <source>(λ = {lam} weighs θ as you gave it)</source>
        <translation>（λ = {lam} 作用于你给出的 θ）</translation>
    </message>
    <message>
        <source>+ is the optimum, and the arrow is −gradient.</source>
        <translation>+ 是最优点，箭头是负梯度。</translation>
    </message>
    <message>
        <source>0 is no better than the class shares, and 1 is perfect.</source>
        <translation>0 表示不比类别比例更好，1 表示完美。</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>95% 区间下限</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>95% 区间上限</translation>
    </message>
    <message>
        <source>95% interval {interval}</source>
        <translation>95% 区间 {interval}</translation>
    </message>
    <message>
        <source>95% interval {interval}.</source>
        <translation>95% 区间 {interval}。</translation>
    </message>
    <message>
        <source>; or </source>
        <translation>；或者</translation>
    </message>
    <message>
        <source>A category</source>
        <translation>类别变量</translation>
    </message>
    <message>
        <source>A college offers extra help. The more of it students took, the fewer passed: each hour multiplies the odds by {odds_ratio_1}.</source>
        <translation>一所学院提供课外补课。学生补得越多，及格的反而越少：每小时使几率乘以 {odds_ratio_1}。</translation>
    </message>
    <message>
        <source>A confounder</source>
        <translation>混杂因素</translation>
    </message>
    <message>
        <source>A cost is one number, not {count}.</source>
        <translation>代价是一个数，而不是 {count} 个。</translation>
    </message>
    <message>
        <source>A cost must be a number above 0.</source>
        <translation>代价必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>A few get almost 0%, and one tiny factor ruins a product. The likelihood is only {likelihood}.</source>
        <translation>有几位学生的概率几乎是 0%，而一个极小的因子就能毁掉整个乘积。似然只有 {likelihood}。</translation>
    </message>
    <message>
        <source>A hundred people like this one</source>
        <translation>一百个这样的人</translation>
    </message>
    <message>
        <source>A larger α?</source>
        <translation>加大 α？</translation>
    </message>
    <message>
        <source>A lesson can be {limit} MB at most, with its data.</source>
        <translation>一份课程连同数据最多 {limit} MB。</translation>
    </message>
    <message>
        <source>A lesson can have {limit} pages at most.</source>
        <translation>一份课程最多 {limit} 页。</translation>
    </message>
    <message>
        <source>A lesson must be saved as UTF-8 text.</source>
        <translation>课程必须保存为 UTF-8 文本。</translation>
    </message>
    <message>
        <source>A level is measured against the one that has no row. Tutored students have {odds_ratio_2} times the odds of the untutored.</source>
        <translation>每个水平都与表中没有列出的那个水平相比。受过辅导的学生的几率是未受辅导者的 {odds_ratio_2} 倍。</translation>
    </message>
    <message>
        <source>A line can split these classes with no mistake.</source>
        <translation>一条直线就能毫无差错地分开这两类。</translation>
    </message>
    <message>
        <source>A line is longer than {limit:,} characters, which is the limit.</source>
        <translation>有一行超过了 {limit:,} 个字符的上限。</translation>
    </message>
    <message>
        <source>A logarithm turns multiplying into adding, so the log-odds are a straight line: z = θ₀ + θ₁x. Each hour adds θ₁ = {weight_1}, and e to that power is {odds_ratio_1}. The star’s z is {log_odds}.</source>
        <translation>对数把乘法变成加法，所以对数几率是一条直线：z = θ₀ + θ₁x。每小时增加 θ₁ = {weight_1}，以它为指数的 e 的幂就是 {odds_ratio_1}。星号的 z 是 {log_odds}。</translation>
    </message>
    <message>
        <source>A new page that shows what the window does now</source>
        <translation>新建一页，显示窗口现在的内容</translation>
    </message>
    <message>
        <source>A page needs data that can be fitted.</source>
        <translation>页面需要可以拟合的数据。</translation>
    </message>
    <message>
        <source>A page to hand in or print, as HTML or PDF</source>
        <translation>可提交或打印的页面，HTML 或 PDF 格式</translation>
    </message>
    <message>
        <source>A predictor with a weight for each level but one</source>
        <translation>除一个水平外，每个水平各有一个权重的预测变量</translation>
    </message>
    <message>
        <source>A predictor with one weight, for each unit more</source>
        <translation>只有一个权重的预测变量，对应每增加一个单位</translation>
    </message>
    <message>
        <source>A probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>A sheet reaches out to row {row:,} and column {column:,}, past the limit of {limit:,} cells. Copy the table to a new workbook.</source>
        <translation>某个工作表延伸到第 {row:,} 行、第 {column:,} 列，超过了 {limit:,} 个单元格的上限。请把表格复制到新的工作簿。</translation>
    </message>
    <message>
        <source>A steep curve gives most students nearly 100%.</source>
        <translation>陡峭的曲线给大多数学生接近 100% 的概率。</translation>
    </message>
    <message>
        <source>A term in square brackets is 1 where it is true, and 0 where not.</source>
        <translation>方括号中的项在成立时为 1，否则为 0。</translation>
    </message>
    <message>
        <source>A whole class?</source>
        <translation>整个班级？</translation>
    </message>
    <message>
        <source>A wrong yes costs</source>
        <translation>误判为“是”的代价</translation>
    </message>
    <message>
        <source>AUC {area} · guessing 0.5</source>
        <translation>AUC {area} · 随机猜测 0.5</translation>
    </message>
    <message>
        <source>Accept this reading of the table, and go on to Learn</source>
        <translation>接受表格的这种读法，并前往“学习”</translation>
    </message>
    <message>
        <source>Across</source>
        <translation>横轴</translation>
    </message>
    <message>
        <source>Add</source>
        <translation>添加</translation>
    </message>
    <message>
        <source>Add a predictor or an interaction</source>
        <translation>添加预测变量或交互项</translation>
    </message>
    <message>
        <source>Add a second file…</source>
        <translation>添加第二个文件…</translation>
    </message>
    <message>
        <source>Add this screen</source>
        <translation>添加当前画面</translation>
    </message>
    <message>
        <source>Add this screen as a page</source>
        <translation>把当前画面添加为一页</translation>
    </message>
    <message>
        <source>Admitting from a probability of {threshold} moves the boundary, with no new training. Recall rises to {recall}. But precision falls: only {precision} of those it picks were really admitted.</source>
        <translation>把录取的概率门槛改为 {threshold}，无需重新训练，边界就会移动。召回率升到 {recall}。但精确率下降了：它选出的人中只有 {precision} 真的被录取。</translation>
    </message>
    <message>
        <source>All seven methods end at the same cost, {best_cost}, because the bowl has only one bottom. The three that use curvature need the fewest steps.</source>
        <translation>七种方法都停在同一个代价 {best_cost}，因为碗只有一个底。利用曲率的三种方法所需步数最少。</translation>
    </message>
    <message>
        <source>Already reached, with room for any one of these:</source>
        <translation>已经达到，以下任一变化都还有余地：</translation>
    </message>
    <message>
        <source>Already reached, with room for this:</source>
        <translation>已经达到，以下变化还有余地：</translation>
    </message>
    <message>
        <source>Already reached.</source>
        <translation>已经达到。</translation>
    </message>
    <message>
        <source>Also draw the straight line that least squares fits to the 0s and 1s</source>
        <translation>同时画出最小二乘对 0 和 1 拟合的直线</translation>
    </message>
    <message>
        <source>Always naming the larger class would get {baseline}, with no model at all. That is the mark to beat.</source>
        <translation>不用任何模型，总是猜较大的那一类，也能得到 {baseline}。这才是要超过的标准。</translation>
    </message>
    <message>
        <source>Always saying the commoner class would get {baseline}.</source>
        <translation>总是判为较多的那一类，可判对 {baseline}。</translation>
    </message>
    <message>
        <source>Among students with the same midterm, who passes?</source>
        <translation>期中成绩相同的学生中，谁及格了？</translation>
    </message>
    <message>
        <source>An earlier Logit Lab kept the rows that were last open. They will be deleted when you quit.</source>
        <translation>旧版 Logit Lab 保留了上次打开的数据。退出时它们将被删除。</translation>
    </message>
    <message>
        <source>An interaction is a pair of predictors.</source>
        <translation>交互项是一对预测变量。</translation>
    </message>
    <message>
        <source>An interaction needs two different predictors. For a square, raise the degree.</source>
        <translation>交互项需要两个不同的预测变量。要得到平方项，请提高次数。</translation>
    </message>
    <message>
        <source>Another list</source>
        <translation>另一份名单</translation>
    </message>
    <message>
        <source>Another θ may tell them apart.</source>
        <translation>换一个 θ 也许能区分它们。</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>答案</translation>
    </message>
    <message>
        <source>Answer: {answer}</source>
        <translation>答案：{answer}</translation>
    </message>
    <message>
        <source>Any one of these would do:</source>
        <translation>以下任何一项都可以：</translation>
    </message>
    <message>
        <source>Any {name} in the data’s range reaches {aim}.</source>
        <translation>{name} 取数据范围内的任何值都能达到 {aim}。</translation>
    </message>
    <message>
        <source>Arabic</source>
        <translation>阿拉伯文</translation>
    </message>
    <message>
        <source>Are they {odds_ratio_2} times as likely to pass?</source>
        <translation>他们及格的概率也是 {odds_ratio_2} 倍吗？</translation>
    </message>
    <message>
        <source>As soon as the page opens</source>
        <translation>页面一打开就播放</translation>
    </message>
    <message>
        <source>Ask for a line first</source>
        <translation>先让学生画线</translation>
    </message>
    <message>
        <source>Assess</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>At a threshold of {threshold}, it gets {accuracy} of them right; new rows may do worse.</source>
        <translation>阈值为 {threshold} 时，它判对了其中的 {accuracy}；在新数据上可能更差。</translation>
    </message>
    <message>
        <source>At a threshold of {threshold}, it gets {accuracy} of {count:,} held-out rows right.</source>
        <translation>阈值为 {threshold} 时，它在 {count:,} 个留出行中判对了 {accuracy}。</translation>
    </message>
    <message>
        <source>At {score} hours the odds are {odds}.</source>
        <translation>学习 {score} 小时，几率是 {odds}。</translation>
    </message>
    <message>
        <source>At {score} hours they are {odds}. Every hour multiplies them by {odds_ratio_1}, wherever you start: that is the odds ratio.</source>
        <translation>学习 {score} 小时，几率是 {odds}。无论从哪里开始，每小时都使几率乘以 {odds_ratio_1}：这就是几率比。</translation>
    </message>
    <message>
        <source>At {threshold}</source>
        <translation>阈值 {threshold}</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>Average precision {area} · guessing {share}</source>
        <translation>平均精确率 {area} · 随机猜测 {share}</translation>
    </message>
    <message>
        <source>Baltic</source>
        <translation>波罗的海</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>基线</translation>
    </message>
    <message>
        <source>Brier score</source>
        <translation>布里尔分数</translation>
    </message>
    <message>
        <source>Brier score {score} · no model {baseline}</source>
        <translation>布里尔分数 {score} · 无模型 {baseline}</translation>
    </message>
    <message>
        <source>Bring back</source>
        <translation>找回</translation>
    </message>
    <message>
        <source>By what factor does one more hour multiply them?</source>
        <translation>多学一小时，几率会乘以多少？</translation>
    </message>
    <message>
        <source>Calibration</source>
        <translation>校准</translation>
    </message>
    <message>
        <source>Call a pass 1 and a fail 0, and least squares will fit a straight line. Here it reaches 50% at {line_crossing} hours, and the S-curve does at {crossing}.</source>
        <translation>把及格记为 1，不及格记为 0，最小二乘就能拟合一条直线。它在 {line_crossing} 小时处达到 50%，S 形曲线则在 {crossing} 小时处。</translation>
    </message>
    <message>
        <source>Category</source>
        <translation>类别</translation>
    </message>
    <message>
        <source>Central European</source>
        <translation>中欧</translation>
    </message>
    <message>
        <source>Chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Chance of {event}</source>
        <translation>{event}的概率</translation>
    </message>
    <message>
        <source>Chance to reach</source>
        <translation>目标概率</translation>
    </message>
    <message>
        <source>Change how {name} is used</source>
        <translation>更改 {name} 的用法</translation>
    </message>
    <message>
        <source>Changing both, the nearest pair that just reaches it is {first} and {second}.</source>
        <translation>若两项都改变，恰好达到的最近组合是 {first} 和 {second}。</translation>
    </message>
    <message>
        <source>Check</source>
        <translation>检查</translation>
    </message>
    <message>
        <source>Check each column’s role below.</source>
        <translation>请在下方核对每一列的用途。</translation>
    </message>
    <message>
        <source>Check my work: is my own number right, and if not, why?</source>
        <translation>检查作业：我算的数对吗？如果不对，为什么？</translation>
    </message>
    <message>
        <source>Check {name}.</source>
        <translation>请核对{name}。</translation>
    </message>
    <message>
        <source>Check {name}: the data never has “{text}”.</source>
        <translation>请核对{name}：数据中从未出现“{text}”。</translation>
    </message>
    <message>
        <source>Check {name}: {value} is far outside the data’s {low} to {high}.</source>
        <translation>请核对{name}：{value} 远超出数据的范围 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>Check {name}: “{text}” is not a number.</source>
        <translation>请核对{name}：“{text}”不是数字。</translation>
    </message>
    <message>
        <source>Checking your work…</source>
        <translation>正在检查你的作业…</translation>
    </message>
    <message>
        <source>Checking…</source>
        <translation>正在检查…</translation>
    </message>
    <message>
        <source>Choose a level.</source>
        <translation>请选择一个水平。</translation>
    </message>
    <message>
        <source>Choose one or more predictors: make each a Number or a Category.</source>
        <translation>请选择一个或多个预测变量：把它们设为“数值”或“类别”。</translation>
    </message>
    <message>
        <source>Choose the predictors, such as: {names}.</source>
        <translation>请选择预测变量，例如：{names}。</translation>
    </message>
    <message>
        <source>Choose…</source>
        <translation>选择…</translation>
    </message>
    <message>
        <source>Choosing a model by cross-validation</source>
        <translation>用交叉验证选择模型</translation>
    </message>
    <message>
        <source>Clear the pins</source>
        <translation>清除固定项</translation>
    </message>
    <message>
        <source>Clear them all</source>
        <translation>全部清除</translation>
    </message>
    <message>
        <source>Click a model, or press Enter on it, to go back to it</source>
        <translation>点击一个模型或在其上按回车，即可回到它</translation>
    </message>
    <message>
        <source>Click a point to see its row, and the fit without it.</source>
        <translation>点击一个点，查看它所在的行，以及去掉它之后的拟合。</translation>
    </message>
    <message>
        <source>Click a title to sort by it</source>
        <translation>点击列名即可排序</translation>
    </message>
    <message>
        <source>Click a value to try it</source>
        <translation>点击一个值来试用</translation>
    </message>
    <message>
        <source>Click to start there.</source>
        <translation>点击即可从那里出发。</translation>
    </message>
    <message>
        <source>Click to type a step</source>
        <translation>点击以输入步数</translation>
    </message>
    <message>
        <source>Close</source>
        <translation>关闭</translation>
    </message>
    <message>
        <source>Close calls</source>
        <translation>难下定论的</translation>
    </message>
    <message>
        <source>Close the list</source>
        <translation>关闭列表</translation>
    </message>
    <message>
        <source>Coefficients</source>
        <translation>系数</translation>
    </message>
    <message>
        <source>Coefficients, as LaTeX</source>
        <translation>系数，LaTeX 格式</translation>
    </message>
    <message>
        <source>Coefficients, for Word or Excel</source>
        <translation>系数，用于 Word 或 Excel</translation>
    </message>
    <message>
        <source>Compare</source>
        <translation>比较</translation>
    </message>
    <message>
        <source>Compare models</source>
        <translation>比较模型</translation>
    </message>
    <message>
        <source>Comparing the models…</source>
        <translation>正在比较模型…</translation>
    </message>
    <message>
        <source>Comparison, as LaTeX</source>
        <translation>模型比较，LaTeX 格式</translation>
    </message>
    <message>
        <source>Comparison, for Word or Excel</source>
        <translation>模型比较，用于 Word 或 Excel</translation>
    </message>
    <message>
        <source>Cook’s distance</source>
        <translation>库克距离</translation>
    </message>
    <message>
        <source>Copied.</source>
        <translation>已复制。</translation>
    </message>
    <message>
        <source>Copy the formulas as LaTeX</source>
        <translation>把公式复制为 LaTeX</translation>
    </message>
    <message>
        <source>Copy the formulas as text</source>
        <translation>把公式复制为文本</translation>
    </message>
    <message>
        <source>Cost of a false negative</source>
        <translation>假阴性的代价</translation>
    </message>
    <message>
        <source>Cost of a false positive</source>
        <translation>假阳性的代价</translation>
    </message>
    <message>
        <source>Cost, unseen</source>
        <translation>新数据上的代价</translation>
    </message>
    <message>
        <source>Cost, without the penalty</source>
        <translation>代价（不含惩罚）</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>Count as no</source>
        <translation>算作“否”</translation>
    </message>
    <message>
        <source>Count as yes</source>
        <translation>算作“是”</translation>
    </message>
    <message>
        <source>Cross-validate each degree, and offer the best</source>
        <translation>对每个次数做交叉验证，并给出最好的</translation>
    </message>
    <message>
        <source>Cross-validate each λ, and offer the best</source>
        <translation>对每个 λ 做交叉验证，并给出最好的</translation>
    </message>
    <message>
        <source>Cross-validated</source>
        <translation>交叉验证</translation>
    </message>
    <message>
        <source>Cross-validating…</source>
        <translation>正在交叉验证…</translation>
    </message>
    <message>
        <source>Cross-validation needs at least two rows of each class.</source>
        <translation>交叉验证要求每一类至少有两行。</translation>
    </message>
    <message>
        <source>Cyrillic</source>
        <translation>西里尔文</translation>
    </message>
    <message>
        <source>Data and model</source>
        <translation>数据与模型</translation>
    </message>
    <message>
        <source>Deal the rows into ten folds. Fit on nine and test on the tenth, ten times over, so that each row is tested once.</source>
        <translation>把各行分成十折。用九折拟合，用剩下的一折测试，轮流十次，这样每一行都恰好被测试一次。</translation>
    </message>
    <message>
        <source>Decide</source>
        <translation>判定</translation>
    </message>
    <message>
        <source>Decide those with no outcome</source>
        <translation>判定没有结果的行</translation>
    </message>
    <message>
        <source>Decimal comma</source>
        <translation>逗号作小数点</translation>
    </message>
    <message>
        <source>Decimal point</source>
        <translation>句点作小数点</translation>
    </message>
    <message>
        <source>Decisions</source>
        <translation>判定结果</translation>
    </message>
    <message>
        <source>Degree (more flexible →)</source>
        <translation>次数（更灵活 →）</translation>
    </message>
    <message>
        <source>Degree {tuned}. Below it the model is too simple, and above it the model learns the noise.</source>
        <translation>{tuned} 次。再低，模型过于简单；再高，模型学到的是噪声。</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>删除</translation>
    </message>
    <message>
        <source>Deviance</source>
        <translation>偏差</translation>
    </message>
    <message>
        <source>Did you mean “{name}”?</source>
        <translation>你是指“{name}”吗？</translation>
    </message>
    <message>
        <source>Discard it</source>
        <translation>丢弃</translation>
    </message>
    <message>
        <source>Does help harm?</source>
        <translation>补课有害吗？</translation>
    </message>
    <message>
        <source>Does the morning make no difference, then?</source>
        <translation>那么上午上课没有影响吗？</translation>
    </message>
    <message>
        <source>Double-click a page to show it in the window</source>
        <translation>双击某一页，在窗口中显示它</translation>
    </message>
    <message>
        <source>Drag along the curve to set the threshold</source>
        <translation>沿曲线拖动以设定阈值</translation>
    </message>
    <message>
        <source>Drag the keen student to and fro, or click to add others. Far out on its own side, a row costs the S-curve almost nothing. That is why we bend the line, with the sigmoid.</source>
        <translation>来回拖动这位用功的学生，或点击添加别的学生。远在自己那一侧的行，对 S 形曲线几乎没有代价。这就是我们用 S 形函数把直线压弯的原因。</translation>
    </message>
    <message>
        <source>Drag the star to change {name}. The band is the 95% interval, and the dotted line the threshold.</source>
        <translation>拖动星标以改变{name}。色带是 95% 区间，虚线是阈值。</translation>
    </message>
    <message>
        <source>Drag to turn.</source>
        <translation>拖动即可旋转。</translation>
    </message>
    <message>
        <source>Draw your line</source>
        <translation>画出你的线</translation>
    </message>
    <message>
        <source>Draw your own</source>
        <translation>自己画</translation>
    </message>
    <message>
        <source>Draw your own line or curve: drag across the plot</source>
        <translation>画出你自己的直线或曲线：在图上拖动</translation>
    </message>
    <message>
        <source>Drawn for {values}. Rings come from the whole model.</source>
        <translation>按 {values} 绘制。圆圈来自完整的模型。</translation>
    </message>
    <message>
        <source>Each column needs a name of its own.</source>
        <translation>每一列都需要有自己的名称。</translation>
    </message>
    <message>
        <source>Each estimate is a change in the log-odds, with the rest held still. One more midterm mark adds {weight_1}, which multiplies the odds of passing by {odds_ratio_1}.</source>
        <translation>每个估计值是其余变量不变时对数几率的变化。期中成绩每高一分，对数几率增加 {weight_1}，即及格的几率乘以 {odds_ratio_1}。</translation>
    </message>
    <message>
        <source>Each higher degree lowers the training cost; degree {degree} has it down to {best_cost}. So that cost cannot choose for us.</source>
        <translation>次数每提高一次，训练代价都会下降；{degree} 次时已降到 {best_cost}。所以不能靠这个代价来选择。</translation>
    </message>
    <message>
        <source>Each line needs a number for each predictor, or its level’s place from 0, and then 0 or 1.</source>
        <translation>每一行需要为每个预测变量写一个数字（或其水平从 0 起的序号），最后是 0 或 1。</translation>
    </message>
    <message>
        <source>Each row is a group</source>
        <translation>每行是一组</translation>
    </message>
    <message>
        <source>Each row is a group of this size, and the outcome counts its successes</source>
        <translation>每行是这么多人的一组，结果是其中的成功数</translation>
    </message>
    <message>
        <source>Each row is a group with this many failures, and the outcome counts its successes</source>
        <translation>每行是有这么多次失败的一组，结果是其中的成功数</translation>
    </message>
    <message>
        <source>Each row is one person</source>
        <translation>每行是一个人</translation>
    </message>
    <message>
        <source>Each row is one point: a dot for “{positive}” and a cross for “{negative}”.</source>
        <translation>每一行是一个点：圆点表示“{positive}”，叉号表示“{negative}”。</translation>
    </message>
    <message>
        <source>Each row may be a group, counted by “{name}” and “{other}”. Say if it is.</source>
        <translation>每行可能是一组，由“{name}”和“{other}”计数。请说明是否如此。</translation>
    </message>
    <message>
        <source>Each row’s chance</source>
        <translation>每一行的概率</translation>
    </message>
    <message>
        <source>Each student’s chance</source>
        <translation>每位学生的概率</translation>
    </message>
    <message>
        <source>Each term</source>
        <translation>各项</translation>
    </message>
    <message>
        <source>Each threshold is one point on the ROC curve: drag the dot along it. The curve belongs to the model. Where to stand on it depends on which mistake costs you more.</source>
        <translation>每个阈值是 ROC 曲线上的一个点：沿曲线拖动圆点试试。曲线属于模型；站在曲线的哪一处，取决于哪种错误对你代价更大。</translation>
    </message>
    <message>
        <source>Earlier</source>
        <translation>前移</translation>
    </message>
    <message>
        <source>Edit</source>
        <translation>编辑</translation>
    </message>
    <message>
        <source>Edit a copy of the lesson that is open</source>
        <translation>编辑当前课程的副本</translation>
    </message>
    <message>
        <source>Edit this lesson</source>
        <translation>编辑本课程</translation>
    </message>
    <message>
        <source>Effects</source>
        <translation>效应</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>编码</translation>
    </message>
    <message>
        <source>Enlarge the cost curve</source>
        <translation>放大代价曲线</translation>
    </message>
    <message>
        <source>Enlarge the data plot</source>
        <translation>放大数据图</translation>
    </message>
    <message>
        <source>Enlarge the tab</source>
        <translation>放大标签页</translation>
    </message>
    <message>
        <source>Enlarge this to see every term, the move, and how the units convert.</source>
        <translation>放大后可看到每一项、位移，以及单位如何换算。</translation>
    </message>
    <message>
        <source>Enlarge, or put back</source>
        <translation>放大或还原</translation>
    </message>
    <message>
        <source>Enter moves on to the next</source>
        <translation>按回车跳到下一项</translation>
    </message>
    <message>
        <source>Errors, p-values and intervals are Wald’s.</source>
        <translation>标准误、p 值和区间均按 Wald 方法计算。</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>Evaluations (log scale)</source>
        <translation>求值次数（对数刻度）</translation>
    </message>
    <message>
        <source>Every row on the curve, and what it costs</source>
        <translation>每一行在曲线上的位置，以及它的代价</translation>
    </message>
    <message>
        <source>Everyone</source>
        <translation>全员上场</translation>
    </message>
    <message>
        <source>Exam 1</source>
        <translation>考试 1</translation>
    </message>
    <message>
        <source>Exam 2</source>
        <translation>考试 2</translation>
    </message>
    <message>
        <source>Expected: {wanted}</source>
        <translation>应为：{wanted}</translation>
    </message>
    <message>
        <source>Export a Python script…</source>
        <translation>导出 Python 脚本…</translation>
    </message>
    <message>
        <source>Export a handout</source>
        <translation>导出讲义</translation>
    </message>
    <message>
        <source>Export a plot</source>
        <translation>导出图表</translation>
    </message>
    <message>
        <source>Export the data…</source>
        <translation>导出数据…</translation>
    </message>
    <message>
        <source>Export the run as a GIF…</source>
        <translation>把运行导出为 GIF…</translation>
    </message>
    <message>
        <source>Export the run’s history…</source>
        <translation>导出运行记录…</translation>
    </message>
    <message>
        <source>Export this plot…</source>
        <translation>导出此图…</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>导出…</translation>
    </message>
    <message>
        <source>Extra help: a confounder (simulated)</source>
        <translation>课外补课：混杂因素（模拟）</translation>
    </message>
    <message>
        <source>Extrapolation</source>
        <translation>外推</translation>
    </message>
    <message>
        <source>Failures</source>
        <translation>失败数</translation>
    </message>
    <message>
        <source>False negatives</source>
        <translation>假阴性</translation>
    </message>
    <message>
        <source>False positive rate</source>
        <translation>假阳性率</translation>
    </message>
    <message>
        <source>False positives</source>
        <translation>假阳性</translation>
    </message>
    <message>
        <source>Far smaller than either: {likelihood}. Only its size beside another curve’s matters.</source>
        <translation>比两者都小得多：{likelihood}。重要的只是它与别的曲线相比的大小。</translation>
    </message>
    <message>
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>File’s units</source>
        <translation>文件的单位</translation>
    </message>
    <message>
        <source>Find</source>
        <translation>查找</translation>
    </message>
    <message>
        <source>Find this row in the file</source>
        <translation>在文件中找到这一行</translation>
    </message>
    <message>
        <source>Finding the best fit…</source>
        <translation>正在求最优拟合…</translation>
    </message>
    <message>
        <source>Fits</source>
        <translation>相符</translation>
    </message>
    <message>
        <source>Fitting without that row…</source>
        <translation>正在去掉该行重新拟合…</translation>
    </message>
    <message>
        <source>For predictors and outcomes that are in two files</source>
        <translation>用于预测变量和结果分在两个文件的情况</translation>
    </message>
    <message>
        <source>For the file’s units, divide each weight by its deviation, then take each × its mean from θ₀.</source>
        <translation>要换成文件的单位，先把每个权重除以其标准差，再从 θ₀ 中减去各自与均值的乘积。</translation>
    </message>
    <message>
        <source>For the matrix, and the ROC, precision and calibration plots</source>
        <translation>用于混淆矩阵，以及 ROC、精确率和校准图</translation>
    </message>
    <message>
        <source>For {change}, the odds of {event} are multiplied by {ratio}, all else in the model equal.</source>
        <translation>在模型中其他条件相同时，{change}，{event}的几率乘以 {ratio}。</translation>
    </message>
    <message>
        <source>For {change}, the odds of {event} are multiplied by {ratio}, with the same {others}.</source>
        <translation>在 {others} 相同时，{change}，{event}的几率乘以 {ratio}。</translation>
    </message>
    <message>
        <source>For {change}, the odds of {event} are multiplied by {ratio}.</source>
        <translation>{change}，{event}的几率乘以 {ratio}。</translation>
    </message>
    <message>
        <source>For {rows} students we know the midterm mark, whether they were tutored, and when their class met. One plot cannot show it all, but a table of the {terms} weights can.</source>
        <translation>我们知道 {rows} 名学生的期中成绩、是否接受过辅导，以及上课的时段。一张图画不下这一切，但一张有 {terms} 个权重的表可以。</translation>
    </message>
    <message>
        <source>For {score} hours, the line says {line_probability} and the S-curve {probability}. Now we add a student who studied for 40 hours and, of course, passed.</source>
        <translation>对于学习 {score} 小时的人，直线给出 {line_probability}，S 形曲线给出 {probability}。现在加入一位学了 40 小时的学生，他当然及格了。</translation>
    </message>
    <message>
        <source>For {second}, the odds ratio of {first} is multiplied by {ratio}.</source>
        <translation>{second}，{first} 的几率比乘以 {ratio}。</translation>
    </message>
    <message>
        <source>Forget the kept models</source>
        <translation>清除已保留的模型</translation>
    </message>
    <message>
        <source>Formulas</source>
        <translation>公式</translation>
    </message>
    <message>
        <source>From likelihood to cost</source>
        <translation>从似然到代价</translation>
    </message>
    <message>
        <source>From model {smaller} to {larger}, the deviance falls by {fall} (likelihood ratio, {freedom} df, {p}).</source>
        <translation>从模型 {smaller} 到 {larger}，偏差下降 {fall}（似然比检验，自由度 {freedom}，{p}）。</translation>
    </message>
    <message>
        <source>Gap (log scale)</source>
        <translation>差距（对数刻度）</translation>
    </message>
    <message>
        <source>Give either the size of each group or its failures, not both.</source>
        <translation>每组的人数和失败数只能给出一个。</translation>
    </message>
    <message>
        <source>Give more digits.</source>
        <translation>请给出更多位数。</translation>
    </message>
    <message>
        <source>Give one value for each predictor: {names}.</source>
        <translation>请为每个预测变量给出一个值：{names}。</translation>
    </message>
    <message>
        <source>Give only one of a positive class, a pass mark and the counts of a group.</source>
        <translation>正类、及格线和分组计数三者只能给出一个。</translation>
    </message>
    <message>
        <source>Give two different weights, from 0 to {last}.</source>
        <translation>请给出两个不同的权重，从 0 到 {last}。</translation>
    </message>
    <message>
        <source>Give {count} numbers, the intercept’s first.</source>
        <translation>请给出 {count} 个数，截距对应的在前。</translation>
    </message>
    <message>
        <source>Gives</source>
        <translation>得到</translation>
    </message>
    <message>
        <source>Hours: one predictor (simulated)</source>
        <translation>学习时间：一个预测变量（模拟）</translation>
    </message>
    <message>
        <source>In the window, as a student will see it</source>
        <translation>在窗口中显示，与学生看到的一样</translation>
    </message>
    <message>
        <source>In use</source>
        <translation>当前</translation>
    </message>
    <message>
        <source>Include the data</source>
        <translation>包含数据</translation>
    </message>
    <message>
        <source>Influence</source>
        <translation>影响</translation>
    </message>
    <message>
        <source>Influential rows</source>
        <translation>强影响行</translation>
    </message>
    <message>
        <source>Insert a live number…</source>
        <translation>插入实时数值…</translation>
    </message>
    <message>
        <source>Instead of dropping terms, keep all {terms} and let λ restrain them. The same test finds λ = {tuned}. Click another value to try it.</source>
        <translation>也可以不删项，保留全部 {terms} 项，让 λ 约束它们。同样的检验得出 λ = {tuned}。点击别的值试试。</translation>
    </message>
    <message>
        <source>Interaction</source>
        <translation>交互项</translation>
    </message>
    <message>
        <source>Intercept only</source>
        <translation>仅截距</translation>
    </message>
    <message>
        <source>Is counting steps fair?</source>
        <translation>只数步数公平吗？</translation>
    </message>
    <message>
        <source>Is that good?</source>
        <translation>这算好吗？</translation>
    </message>
    <message>
        <source>Is your number different?</source>
        <translation>你算的数不一样？</translation>
    </message>
    <message>
        <source>It arrives in {steps} steps. It slows down by itself near the bottom, because the gradient shrinks there.</source>
        <translation>它用 {steps} 步到达。接近底部时它会自己慢下来，因为那里的梯度变小了。</translation>
    </message>
    <message>
        <source>It counts people</source>
        <translation>它是人数</translation>
    </message>
    <message>
        <source>It is computed when the page is shown</source>
        <translation>显示该页时才计算</translation>
    </message>
    <message>
        <source>It is not valid TOML: {reason}</source>
        <translation>它不是有效的 TOML：{reason}</translation>
    </message>
    <message>
        <source>It is real</source>
        <translation>它是真实的值</translation>
    </message>
    <message>
        <source>It is within 1%. If you rounded θ, give all its digits.</source>
        <translation>误差在 1% 以内。如果你对 θ 做了舍入，请给出它的全部位数。</translation>
    </message>
    <message>
        <source>It is {value}.</source>
        <translation>答案是 {value}。</translation>
    </message>
    <message>
        <source>It means missing</source>
        <translation>它表示缺失</translation>
    </message>
    <message>
        <source>It plays no part</source>
        <translation>不起任何作用</translation>
    </message>
    <message>
        <source>It shows what goes together in this data, not what causes what.</source>
        <translation>它说明的是这份数据中的关联，而不是因果。</translation>
    </message>
    <message>
        <source>It stays hidden until it is asked for</source>
        <translation>在要求显示之前保持隐藏</translation>
    </message>
    <message>
        <source>Light these rows up on the data plot</source>
        <translation>在数据图上点亮这些行</translation>
    </message>
    <message>
        <source>Light up on the data plot</source>
        <translation>在数据图上点亮</translation>
    </message>
    <message>
        <source>List the rows that are not used, each with its line and the reason</source>
        <translation>列出未使用的行，以及各自的行号和原因</translation>
    </message>
    <message>
        <source>Made with Logit Lab {version}.</source>
        <translation>由 Logit Lab {version} 生成。</translation>
    </message>
    <message>
        <source>Make it likelier</source>
        <translation>让似然更大</translation>
    </message>
    <message>
        <source>McFadden R²</source>
        <translation>McFadden 伪 R²</translation>
    </message>
    <message>
        <source>McFadden’s R²</source>
        <translation>McFadden 伪 R²</translation>
    </message>
    <message>
        <source>Measure against</source>
        <translation>对照水平</translation>
    </message>
    <message>
        <source>Minus the log of each chance is that student’s cost, and J(θ) is their mean. Logs turn the product into a sum, so as the cost falls to {best_cost} the likelihood rises. It is now {likelihood}.</source>
        <translation>每个概率的负对数就是那位学生的代价，J(θ) 是它们的平均值。对数把乘积变成求和，所以代价降向 {best_cost} 时，似然随之上升。它现在是 {likelihood}。</translation>
    </message>
    <message>
        <source>Missing codes</source>
        <translation>缺失值代码</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>Model {number} does best on rows that it has not seen.</source>
        <translation>模型 {number} 在未见过的行上表现最好。</translation>
    </message>
    <message>
        <source>Model {number}: {reason}</source>
        <translation>模型 {number}：{reason}</translation>
    </message>
    <message>
        <source>Model, 95% band</source>
        <translation>模型及 95% 区间</translation>
    </message>
    <message>
        <source>Model: {outcome} from</source>
        <translation>模型：预测{outcome}，依据</translation>
    </message>
    <message>
        <source>Multiply all {rows} chances, and you have the chance of the whole class’s results: the likelihood.</source>
        <translation>把全部 {rows} 个概率相乘，就得到全班出现这组结果的概率：似然。</translation>
    </message>
    <message>
        <source>Multiplying the terms out gives the weights in the file’s units.</source>
        <translation>把各项展开，就得到文件单位下的权重。</translation>
    </message>
    <message>
        <source>Next starts “{title}”.</source>
        <translation>按“下一页”开始“{title}”。</translation>
    </message>
    <message>
        <source>Next step</source>
        <translation>下一步</translation>
    </message>
    <message>
        <source>Next tab</source>
        <translation>下一个标签页</translation>
    </message>
    <message>
        <source>No column holds a predictor. The file needs one or more, and an outcome.</source>
        <translation>没有任何一列是预测变量。文件需要一个或多个预测变量，以及一个结果。</translation>
    </message>
    <message>
        <source>No header</source>
        <translation>无表头</translation>
    </message>
    <message>
        <source>No hold-out</source>
        <translation>不留出</translation>
    </message>
    <message>
        <source>No interval: some terms nearly repeat others, so the data cannot tell their weights apart.</source>
        <translation>无区间：有些项几乎重复了其他项，数据无法区分它们的权重。</translation>
    </message>
    <message>
        <source>No single change within the data’s range alters the verdict.</source>
        <translation>在数据范围内，只改变一项不会改变结论。</translation>
    </message>
    <message>
        <source>No single change within the data’s range will reach {aim}.</source>
        <translation>在数据范围内，只改变一项无法达到 {aim}。</translation>
    </message>
    <message>
        <source>No straight line can enclose the dots, and the best fit gets {best_accuracy} right. The hollow points are kept out of training, to test on.</source>
        <translation>没有直线能围住这些圆点，最优拟合只判对 {best_accuracy}。空心点不参与训练，留作测试。</translation>
    </message>
    <message>
        <source>No table was found. The file needs rows with one or more predictors and an outcome.</source>
        <translation>没有找到表格。文件的每行需要一个或多个预测变量，以及一个结果。</translation>
    </message>
    <message>
        <source>No training row has {name} = {level}, so nothing can be learned of it.</source>
        <translation>没有任何训练行满足 {name} = {level}，因此对它一无所知。</translation>
    </message>
    <message>
        <source>No {name} in the data’s range reaches {aim}.</source>
        <translation>{name} 取数据范围内的任何值都达不到 {aim}。</translation>
    </message>
    <message>
        <source>Observed, nothing held</source>
        <translation>观测值（未固定其他变量）</translation>
    </message>
    <message>
        <source>Of 100 like this one, about {count} would be “{group}”.</source>
        <translation>100 个这样的人中，约有 {count} 人“{group}”。</translation>
    </message>
    <message>
        <source>On rows that it has not seen, {setting} does best: cost {cost}.</source>
        <translation>在未见过的行上，{setting} 表现最好：代价 {cost}。</translation>
    </message>
    <message>
        <source>On {df:,} degrees of freedom. With no predictor: {null}.</source>
        <translation>自由度为 {df:,}。没有预测变量时：{null}。</translation>
    </message>
    <message>
        <source>One file, which a student opens by double-click</source>
        <translation>保存为一个文件，学生双击即可打开</translation>
    </message>
    <message>
        <source>One mistake can cost at most a million times the other.</source>
        <translation>一种错误的代价最多是另一种的一百万倍。</translation>
    </message>
    <message>
        <source>One more hour</source>
        <translation>多学一小时</translation>
    </message>
    <message>
        <source>One number</source>
        <translation>一个数</translation>
    </message>
    <message>
        <source>One person</source>
        <translation>一个人</translation>
    </message>
    <message>
        <source>One person, or a whole class</source>
        <translation>一个人，或整个班级</translation>
    </message>
    <message>
        <source>One person’s curves</source>
        <translation>一个人的曲线</translation>
    </message>
    <message>
        <source>One very keen student</source>
        <translation>一位特别用功的学生</translation>
    </message>
    <message>
        <source>Only where we stop it. Doubling θ keeps the line and lowers the cost, so there is no best θ, and the shading sharpens for ever.</source>
        <translation>只会停在我们叫停的地方。把 θ 加倍，直线不变而代价更低，所以没有最优的 θ，阴影会永远变得更分明。</translation>
    </message>
    <message>
        <source>Only {positives} of these {rows} students were admitted, and the model gets {best_accuracy} right.</source>
        <translation>这 {rows} 名学生中只有 {positives} 名被录取，模型判对了 {best_accuracy}。</translation>
    </message>
    <message>
        <source>Open a list with a row for each person, and their {names}.</source>
        <translation>打开一份名单：每人一行，并含有 {names}。</translation>
    </message>
    <message>
        <source>Open a table, or saved work</source>
        <translation>打开表格或已保存的工作</translation>
    </message>
    <message>
        <source>Open one file, or two: a table of predictors and a table of their outcomes.</source>
        <translation>请打开一个文件，或两个：一张预测变量表和一张对应的结果表。</translation>
    </message>
    <message>
        <source>Open or paste another list</source>
        <translation>打开或粘贴另一份名单</translation>
    </message>
    <message>
        <source>Paths are at their true cost.</source>
        <translation>路径画在真实的代价处。</translation>
    </message>
    <message>
        <source>Pin this person</source>
        <translation>固定这个人</translation>
    </message>
    <message>
        <source>Pin {letter}</source>
        <translation>固定项 {letter}</translation>
    </message>
    <message>
        <source>Pinned</source>
        <translation>固定项</translation>
    </message>
    <message>
        <source>Plot the distance from the best cost, on a log scale</source>
        <translation>用对数刻度画出与最优代价的差距</translation>
    </message>
    <message>
        <source>Points cannot be added to this data.</source>
        <translation>无法向这份数据添加点。</translation>
    </message>
    <message>
        <source>Positives found against false alarms, at every threshold</source>
        <translation>各个阈值下，找到的正类与误报的对比</translation>
    </message>
    <message>
        <source>Precision</source>
        <translation>精确率</translation>
    </message>
    <message>
        <source>Precision against recall, at every threshold</source>
        <translation>各个阈值下的精确率与召回率</translation>
    </message>
    <message>
        <source>Precision and recall</source>
        <translation>精确率与召回率</translation>
    </message>
    <message>
        <source>Precision {precision} · Recall {recall} · F1 {f1}</source>
        <translation>精确率 {precision} · 召回率 {recall} · F1 {f1}</translation>
    </message>
    <message>
        <source>Read out for a step of</source>
        <translation>解读所用的增量</translation>
    </message>
    <message>
        <source>Reading the table…</source>
        <translation>正在读取表格…</translation>
    </message>
    <message>
        <source>Rename the columns</source>
        <translation>重命名各列</translation>
    </message>
    <message>
        <source>Save the lesson that you are writing first?</source>
        <translation>先保存你正在编写的课程吗？</translation>
    </message>
    <message>
        <source>Save the list…</source>
        <translation>保存名单…</translation>
    </message>
    <message>
        <source>Save them too</source>
        <translation>一并保存</translation>
    </message>
    <message>
        <source>Save your changes first?</source>
        <translation>要先保存更改吗？</translation>
    </message>
    <message>
        <source>Scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>Scaling gives the score a mean of 0 and a deviation of 1, and the valley becomes a bowl. Now α = {alpha} reaches the best cost, {best_cost}, in {steps} steps. The best curve is the same either way.</source>
        <translation>缩放使分数的均值为 0、标准差为 1，山谷就变成了碗。现在 α = {alpha} 用 {steps} 步就达到最低代价 {best_cost}。无论是否缩放，最优曲线都一样。</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>搜索</translation>
    </message>
    <message>
        <source>Search the list</source>
        <translation>搜索名单</translation>
    </message>
    <message>
        <source>See that the data, the degree and λ are the same as yours. You may also have made two slips at once.</source>
        <translation>请确认数据、次数和 λ 与你的一致。你也可能同时犯了两种失误。</translation>
    </message>
    <message>
        <source>See the column</source>
        <translation>查看这一列</translation>
    </message>
    <message>
        <source>Several sets of columns could be the predictors.</source>
        <translation>有多组列都可能是预测变量。</translation>
    </message>
    <message>
        <source>Share to hold out</source>
        <translation>留出的比例</translation>
    </message>
    <message>
        <source>Sheet: {name}</source>
        <translation>工作表：{name}</translation>
    </message>
    <message>
        <source>Should the college stop the help?</source>
        <translation>学院应该停止补课吗？</translation>
    </message>
    <message>
        <source>Show answers at once</source>
        <translation>直接显示答案</translation>
    </message>
    <message>
        <source>Standardise each number before training</source>
        <translation>训练前把每个数值变量标准化</translation>
    </message>
    <message>
        <source>Start a new lesson</source>
        <translation>新建课程</translation>
    </message>
    <message>
        <source>Step {step:,} gives a {probability} chance of {event}.</source>
        <translation>第 {step:,} 步时，{event}的概率是 {probability}。</translation>
    </message>
    <message>
        <source>Text</source>
        <translation>正文</translation>
    </message>
    <message>
        <source>Thai</source>
        <translation>泰文</translation>
    </message>
    <message>
        <source>That holds only where {values}, because of the interaction.</source>
        <translation>由于有交互项，这只在 {values} 时成立。</translation>
    </message>
    <message>
        <source>That holds only where {values}.</source>
        <translation>这只在 {values} 时成立。</translation>
    </message>
    <message>
        <source>That is an association in these rows, not a cause.</source>
        <translation>这是这些行中的关联，不是因果。</translation>
    </message>
    <message>
        <source>That is outside the data, so the intercept only anchors the other terms.</source>
        <translation>这在数据范围之外，因此截距只是其他各项的基准。</translation>
    </message>
    <message>
        <source>That was the last page of “{title}”.</source>
        <translation>这是“{title}”的最后一页。</translation>
    </message>
    <message>
        <source>The MATLAB file needs matrices called X and y, or just one matrix.</source>
        <translation>MATLAB 文件需要名为 X 和 y 的矩阵，或者只含一个矩阵。</translation>
    </message>
    <message>
        <source>The best fit gets {best_accuracy} of the rows right, and the ringed points are its mistakes.</source>
        <translation>最优拟合判对了 {best_accuracy} 的行，带圈的点是它判错的。</translation>
    </message>
    <message>
        <source>The best fit is hidden until the class has drawn its own</source>
        <translation>在全班画出自己的线之前，隐藏最优拟合</translation>
    </message>
    <message>
        <source>The best fit reaches an even chance at {crossing} hours.</source>
        <translation>最优拟合在 {crossing} 小时处达到一半的概率。</translation>
    </message>
    <message>
        <source>The chance</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>The chance along each predictor</source>
        <translation>概率随每个预测变量的变化</translation>
    </message>
    <message>
        <source>The chance from which the model says yes</source>
        <translation>概率达到多少时模型判为“是”</translation>
    </message>
    <message>
        <source>The chance is {probability}, so the verdict is “{verdict}”. Drag the star across the boundary.</source>
        <translation>概率是 {probability}，所以结论是“{verdict}”。把星号拖过边界试试。</translation>
    </message>
    <message>
        <source>The chance that needed marks are to reach</source>
        <translation>所需分数要达到的概率</translation>
    </message>
    <message>
        <source>The chance that the model gave to what really happened.</source>
        <translation>模型给实际结果的概率。</translation>
    </message>
    <message>
        <source>The check was stopped.</source>
        <translation>检查已停止。</translation>
    </message>
    <message>
        <source>The gradient says how the cost changes with each weight; now it is {gradient}. A negative entry means that raising that weight a little lowers the cost. Type another θ and watch it change.</source>
        <translation>梯度说明代价如何随每个权重变化；它现在是 {gradient}。某一项为负，表示稍微增大该权重会降低代价。输入别的 θ，看看它怎么变。</translation>
    </message>
    <message>
        <source>The highest possible is {best_likelihood}: the maximum likelihood.</source>
        <translation>最大可达 {best_likelihood}：这就是最大似然。</translation>
    </message>
    <message>
        <source>The highest power of the numbers; 1 is a straight line</source>
        <translation>数值变量的最高次数；1 是直线</translation>
    </message>
    <message>
        <source>The lesson holds no data of that name.</source>
        <translation>课程中没有这个名称的数据。</translation>
    </message>
    <message>
        <source>The lesson’s title</source>
        <translation>课程标题</translation>
    </message>
    <message>
        <source>The level of “{name}” that the others are compared with</source>
        <translation>“{name}”中供其他水平对照的水平</translation>
    </message>
    <message>
        <source>The likelihood</source>
        <translation>似然</translation>
    </message>
    <message>
        <source>The line that names the columns</source>
        <translation>写有列名的那一行</translation>
    </message>
    <message>
        <source>The line. It is punished for being too right, so it tilts, and now says {line_probability} for {score} hours. The S-curve still says {probability}.</source>
        <translation>直线。它因为“对得过头”而受罚，于是倾斜了，现在对 {score} 小时给出 {line_probability}。S 形曲线仍然给出 {probability}。</translation>
    </message>
    <message>
        <source>The list</source>
        <translation>名单</translation>
    </message>
    <message>
        <source>The list has more rows, columns or text in a cell than Excel can hold. Save it as CSV.</source>
        <translation>名单的行数、列数或单元格中的文字超出了 Excel 的容量。请保存为 CSV。</translation>
    </message>
    <message>
        <source>The list needs columns named {names}.</source>
        <translation>名单需要这些列：{names}。</translation>
    </message>
    <message>
        <source>The log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>The midterm is a confounder: it drives both the help and the result. With it in the model, help’s weight is {weight_1}.</source>
        <translation>期中成绩是混杂因素：它既影响补课，也影响结果。把它放进模型后，补课的权重是 {weight_1}。</translation>
    </message>
    <message>
        <source>The model</source>
        <translation>模型</translation>
    </message>
    <message>
        <source>The name must end in .xlsx or .csv.</source>
        <translation>文件名必须以 .xlsx 或 .csv 结尾。</translation>
    </message>
    <message>
        <source>The optimiser steps in scaled units, (number − mean) ÷ deviation:</source>
        <translation>优化方法在缩放单位下迭代，即（数值 − 均值）÷ 标准差：</translation>
    </message>
    <message>
        <source>The optimiser’s scaled units, or the file’s own</source>
        <translation>优化方法所用的缩放单位，或文件本身的单位</translation>
    </message>
    <message>
        <source>The right answer is {values}</source>
        <translation>正确答案是 {values}</translation>
    </message>
    <message>
        <source>The right answer, at this θ</source>
        <translation>在此 θ 下与正确答案相同</translation>
    </message>
    <message>
        <source>The rows that pull the fit most</source>
        <translation>对拟合影响最大的行</translation>
    </message>
    <message>
        <source>The same midterm</source>
        <translation>期中成绩相同时</translation>
    </message>
    <message>
        <source>The same {terms} terms, but λ = {lam} charges for every bend. Training accuracy drops to {best_accuracy}, and test accuracy recovers to {best_test_accuracy}. A far larger λ would make the model too simple again.</source>
        <translation>同样是 {terms} 项，但 λ = {lam} 让每一处弯曲都付出代价。训练准确率降到 {best_accuracy}，测试准确率回升到 {best_test_accuracy}。λ 若再大很多，模型又会过于简单。</translation>
    </message>
    <message>
        <source>The scores must be numbers. For a table with words in it, use load().</source>
        <translation>分数必须是数字。含有文字的表格请用 load()。</translation>
    </message>
    <message>
        <source>The sign has turned</source>
        <translation>符号反转了</translation>
    </message>
    <message>
        <source>The star is somebody new, with the scores {scores}.</source>
        <translation>星号是一位新来的人，分数为 {scores}。</translation>
    </message>
    <message>
        <source>The star studied for {score} hours, and has a {probability} chance of passing. Drag it along the curve. One more hour adds a lot in the middle, and almost nothing at the ends.</source>
        <translation>星号学习了 {score} 小时，及格的概率是 {probability}。沿曲线拖动它。多学一小时，在中间增加很多，在两端几乎没有变化。</translation>
    </message>
    <message>
        <source>The step must be above 0, and at most {times:,} times the data’s range.</source>
        <translation>步长必须大于 0，且不超过数据范围的 {times:,} 倍。</translation>
    </message>
    <message>
        <source>The two weights that vary</source>
        <translation>变动的两个权重</translation>
    </message>
    <message>
        <source>The velocity v is 0.9 × the last one, plus the gradient.</source>
        <translation>速度 v 等于上一次的 0.9 倍加上梯度。</translation>
    </message>
    <message>
        <source>The verdict changes if {name} drops to {mark}.</source>
        <translation>若 {name} 降到 {mark}，结论就会改变。</translation>
    </message>
    <message>
        <source>The verdict changes if {name} is {mark}.</source>
        <translation>若 {name} 为 {mark}，结论就会改变。</translation>
    </message>
    <message>
        <source>The verdict changes if {name} rises to {mark}.</source>
        <translation>若 {name} 升到 {mark}，结论就会改变。</translation>
    </message>
    <message>
        <source>There are {rows:,} rows, but {outcomes:,} outcomes.</source>
        <translation>有 {rows:,} 行，却有 {outcomes:,} 个结果。</translation>
    </message>
    <message>
        <source>There is no outcome of two classes: “{name}” is a number with many values. Give a pass mark.</source>
        <translation>没有二分类的结果：“{name}”是取值很多的数值。请给出及格线。</translation>
    </message>
    <message>
        <source>There is no outcome. Add a column that says what happened in each row.</source>
        <translation>没有结果列。请添加一列，说明每一行的结果。</translation>
    </message>
    <message>
        <source>There must be one row of scores for each label.</source>
        <translation>每个标签必须对应一行分数。</translation>
    </message>
    <message>
        <source>These are the {count:,} with the lowest chances.</source>
        <translation>这是概率最低的 {count:,} 人。</translation>
    </message>
    <message>
        <source>These columns are not used: {names}.

Save them too? You could then use them later, but anyone who gets the file can read them.</source>
        <translation>这些列没有用到：{names}。

也保存它们吗？这样以后还能使用，但任何拿到文件的人都能看到它们。</translation>
    </message>
    <message>
        <source>These rows are all of one class.</source>
        <translation>这些行都属于同一类。</translation>
    </message>
    <message>
        <source>These values lie outside the data, so this is extrapolation.</source>
        <translation>这些值在数据范围之外，因此属于外推。</translation>
    </message>
    <message>
        <source>They are from the sheet “{name}”.</source>
        <translation>它们来自工作表“{name}”。</translation>
    </message>
    <message>
        <source>They are {odds} to 1. Unlike a chance, odds have no ceiling.</source>
        <translation>是 {odds} 比 1。与概率不同，几率没有上限。</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>标题</translation>
    </message>
    <message>
        <source>To check</source>
        <translation>待核对的</translation>
    </message>
    <message>
        <source>To reach a chance of</source>
        <translation>要达到的概率</translation>
    </message>
    <message>
        <source>Tutoring: categories (simulated)</source>
        <translation>辅导：类别变量（模拟）</translation>
    </message>
    <message>
        <source>Type a pass mark</source>
        <translation>输入及格线</translation>
    </message>
    <message>
        <source>Type a step</source>
        <translation>输入步数</translation>
    </message>
    <message>
        <source>Type it, or paste what NumPy or Octave printed</source>
        <translation>直接输入，或粘贴 NumPy 或 Octave 的输出</translation>
    </message>
    <message>
        <source>Type the scores</source>
        <translation>输入分数</translation>
    </message>
    <message>
        <source>Type your own, the intercept first</source>
        <translation>自己输入，截距在前</translation>
    </message>
    <message>
        <source>Western European</source>
        <translation>西欧</translation>
    </message>
    <message>
        <source>What a number such as 1,234 means</source>
        <translation>像 1,234 这样的数如何理解</translation>
    </message>
    <message>
        <source>What a wrong no costs. It sets the threshold</source>
        <translation>误判为“否”的代价。它决定阈值</translation>
    </message>
    <message>
        <source>What a wrong yes costs. It sets the threshold</source>
        <translation>误判为“是”的代价。它决定阈值</translation>
    </message>
    <message>
        <source>What are the odds, for a {probability} chance?</source>
        <translation>{probability} 的概率对应的几率是多少？</translation>
    </message>
    <message>
        <source>What chance of “{positive}” does the model give them?</source>
        <translation>模型认为此人“{positive}”的概率是多少？</translation>
    </message>
    <message>
        <source>What counts as neither, and is set aside</source>
        <translation>哪些两者都不算，予以搁置</translation>
    </message>
    <message>
        <source>What counts as no</source>
        <translation>哪些算“否”</translation>
    </message>
    <message>
        <source>What counts as yes</source>
        <translation>哪些算“是”</translation>
    </message>
    <message>
        <source>What each slip gives</source>
        <translation>每种失误会得到什么</translation>
    </message>
    <message>
        <source>What goes up the plot</source>
        <translation>图中纵轴上的量</translation>
    </message>
    <message>
        <source>What is in the file, and what is used for what</source>
        <translation>文件里有什么，各列有何用途</translation>
    </message>
    <message>
        <source>What is predicted: yes or no, a mark, or a group’s successes</source>
        <translation>要预测的量：是或否、一个分数，或一组中的成功数</translation>
    </message>
    <message>
        <source>What the page says</source>
        <translation>本页要说的话</translation>
    </message>
    <message>
        <source>What to check</source>
        <translation>要检查什么</translation>
    </message>
    <message>
        <source>What would refusing everyone score?</source>
        <translation>拒绝所有人，能得多少分？</translation>
    </message>
    <message>
        <source>What you would be told</source>
        <translation>你会看到的提示</translation>
    </message>
    <message>
        <source>What “{name}” is used for</source>
        <translation>“{name}”的用途</translation>
    </message>
    <message>
        <source>Where the cost comes from</source>
        <translation>代价从何而来</translation>
    </message>
    <message>
        <source>Where will descent stop?</source>
        <translation>下降会在哪里停下？</translation>
    </message>
    <message>
        <source>Where would you draw a line between them? Drag across the plot.</source>
        <translation>你会把分界线画在哪里？在图上拖动试试。</translation>
    </message>
    <message>
        <source>Where {values}, the chance of {event} is {chance}.</source>
        <translation>当 {values} 时，{event}的概率是 {chance}。</translation>
    </message>
    <message>
        <source>Whether the chances come true</source>
        <translation>预测的概率是否应验</translation>
    </message>
    <message>
        <source>Whether your code scales the predictors, so that your θ is for the scaled ones</source>
        <translation>你的代码是否缩放了预测变量，即你的 θ 是否对应缩放后的变量</translation>
    </message>
    <message>
        <source>Which column is the outcome?</source>
        <translation>哪一列是结果？</translation>
    </message>
    <message>
        <source>Which mistake would cost more in screening for a disease?</source>
        <translation>筛查疾病时，哪种错误代价更大？</translation>
    </message>
    <message>
        <source>Which rows to show</source>
        <translation>显示哪些行</translation>
    </message>
    <message>
        <source>Which will do best on unseen rows?</source>
        <translation>哪个在没见过的行上表现最好？</translation>
    </message>
    <message>
        <source>Which will move: the line, or the S-curve?</source>
        <translation>哪个会动：直线，还是 S 形曲线？</translation>
    </message>
    <message>
        <source>Who comes for help?</source>
        <translation>是谁来补课？</translation>
    </message>
    <message>
        <source>Why not a straight line?</source>
        <translation>为什么不用直线？</translation>
    </message>
    <message>
        <source>Will degree 6 do better?</source>
        <translation>6 次会更好吗？</translation>
    </message>
    <message>
        <source>Will descent now arrive?</source>
        <translation>这次下降能到达吗？</translation>
    </message>
    <message>
        <source>Will it be nearer to a half, or to a millionth?</source>
        <translation>它更接近二分之一，还是百万分之一？</translation>
    </message>
    <message>
        <source>With raw marks, a small change in θ₁ moves z far more than the same change in θ₀. The cost is a thin valley, and descent crawls along it. After {steps} steps it is still {final_cost}.</source>
        <translation>用原始分数时，θ₁ 的微小变化对 z 的影响远大于 θ₀ 的同样变化。代价是一条狭长的山谷，下降只能沿着它爬行。{steps} 步之后，代价仍是 {final_cost}。</translation>
    </message>
    <message>
        <source>With the answers…</source>
        <translation>含答案…</translation>
    </message>
    <message>
        <source>With the midterm held still, the curve rises. Each hour of help now multiplies the odds by {odds_ratio_1}. The rows are the same as on the first page; only the question has changed.</source>
        <translation>固定期中成绩后，曲线是上升的。现在每小时补课使几率乘以 {odds_ratio_1}。数据与第一页完全相同，变的只是问题。</translation>
    </message>
    <message>
        <source>With the squares and the product of the scores there are {terms} terms, and the boundary can close. It gets {best_accuracy} of the training rows and {best_test_accuracy} of the test rows.</source>
        <translation>加上分数的平方和乘积后共有 {terms} 项，边界可以闭合了。它判对 {best_accuracy} 的训练行和 {best_test_accuracy} 的测试行。</translation>
    </message>
    <message>
        <source>With two scores, descent takes {descent_steps} steps and TNC takes {tnc_steps}.</source>
        <translation>有两个分数时，梯度下降用 {descent_steps} 步，TNC 用 {tnc_steps} 步。</translation>
    </message>
    <message>
        <source>With {terms} terms the boundary bends around single points. It ends with {final_accuracy} of the training rows, but only {final_test_accuracy} of the test rows. The dashed test cost rises: that is overfitting.</source>
        <translation>有 {terms} 项时，边界会绕着单个点弯曲。最终它判对 {final_accuracy} 的训练行，却只判对 {final_test_accuracy} 的测试行。虚线的测试代价在上升：这就是过拟合。</translation>
    </message>
    <message>
        <source>Your θ costs {gap} more than the best possible.</source>
        <translation>你的 θ 的代价比最优值高 {gap}。</translation>
    </message>
    <message>
        <source>Your θ gives a {probability} chance of {event}.</source>
        <translation>按你的 θ，{event}的概率是 {probability}。</translation>
    </message>
    <message>
        <source>Your λ weighs θ in other units: one of the two penalties is on scaled weights, the other on unscaled.</source>
        <translation>你的 λ 作用于另一种单位的 θ：两个惩罚中，一个针对缩放后的权重，另一个针对未缩放的。</translation>
    </message>
    <message>
        <source>Yours</source>
        <translation>你的</translation>
    </message>
    <message>
        <source>Yours gets {accuracy} right, at a cost of {cost}; the dashed best fit costs {best_cost}.</source>
        <translation>你画的判对了 {accuracy}，代价为 {cost}；虚线的最优拟合代价为 {best_cost}。</translation>
    </message>
    <message>
        <source>labels the points</source>
        <translation>用作点的标签</translation>
    </message>
    <message>
        <source>many values</source>
        <translation>取值很多</translation>
    </message>
    <message>
        <source>missing</source>
        <translation>缺失</translation>
    </message>
    <message>
        <source>no</source>
        <translation>否</translation>
    </message>
    <message>
        <source>no interval</source>
        <translation>无区间</translation>
    </message>
    <message>
        <source>successes</source>
        <translation>成功数</translation>
    </message>
    <message>
        <source>text in quotes, of up to 2,000 letters</source>
        <translation>加引号的文本，最多 2,000 个字符</translation>
    </message>
    <message>
        <source>the data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>the hold-out</source>
        <translation>留出比例</translation>
    </message>
    <message>
        <source>the method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>the scaling</source>
        <translation>缩放</translation>
    </message>
    <message>
        <source>the start</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>the step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>the sum of {count} terms</source>
        <translation>{count} 项之和</translation>
    </message>
    <message>
        <source>the terms</source>
        <translation>模型的项</translation>
    </message>
    <message>
        <source>the threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>threshold {share}</source>
        <translation>阈值 {share}</translation>
    </message>
    <message>
        <source>{count:,} unusable</source>
        <translation>{count:,} 个不可用</translation>
    </message>
    <message>
        <source>{count} others</source>
        <translation>另外 {count} 个</translation>
    </message>
    <message>
        <source>{file}: {reason}</source>
        <translation>{file}：{reason}</translation>
    </message>
    <message>
        <source>{first} and {last}</source>
        <translation>{first} 和 {last}</translation>
    </message>
    <message>
        <source>{folds}-fold cost</source>
        <translation>{folds}折代价</translation>
    </message>
    <message>
        <source>{folds}-fold right</source>
        <translation>{folds}折准确率</translation>
    </message>
    <message>
        <source>{levels}; measured against {reference}</source>
        <translation>{levels}；对照 {reference}</translation>
    </message>
    <message>
        <source>{mark} (has {own})</source>
        <translation>{mark}（现为 {own}）</translation>
    </message>
    <message>
        <source>{name} for {aim}</source>
        <translation>达到 {aim} 的{name}</translation>
    </message>
    <message>
        <source>{name} needed for {aim}: {mark}.</source>
        <translation>达到 {aim} 所需的 {name}：{mark}。</translation>
    </message>
    <message>
        <source>{name} · {rows:,} cases</source>
        <translation>{name} · {rows:,} 个个案</translation>
    </message>
    <message>
        <source>{name}, with changes</source>
        <translation>{name}（已改动）</translation>
    </message>
    <message>
        <source>{name}: type a number; Up and Down nudge it</source>
        <translation>{name}：输入一个数；上下方向键可微调</translation>
    </message>
    <message>
        <source>{name}: {mark} instead of {own}</source>
        <translation>{name}：由 {own} 变为 {mark}</translation>
    </message>
    <message>
        <source>{odds} (95% interval {low} to {high})</source>
        <translation>{odds}（95% 区间 {low} 至 {high}）</translation>
    </message>
    <message>
        <source>{place}: {reason}</source>
        <translation>{place}：{reason}</translation>
    </message>
    <message>
        <source>{p} vs {number}</source>
        <translation>{p}，对比 {number}</translation>
    </message>
    <message>
        <source>{rows:,} rows were used: {yes:,} “{positive}” and {no:,} “{negative}”.</source>
        <translation>使用了 {rows:,} 行：{yes:,} 行“{positive}”，{no:,} 行“{negative}”。</translation>
    </message>
    <message>
        <source>{rows} students studied for an exam. Those who passed are at the top, and those who failed at the bottom.</source>
        <translation>{rows} 名学生为一场考试复习。及格的在上方，不及格的在下方。</translation>
    </message>
    <message>
        <source>θ is not pinned down, so no row’s pull on it can be measured.</source>
        <translation>θ 无法确定，因此无法衡量各行对它的影响。</translation>
    </message>
    <message>
        <source>“{column}” is “{text}”, which is not a whole number from 0 up.</source>
        <translation>“{column}”是“{text}”，不是非负整数。</translation>
    </message>
    <message>
        <source>“{column}” is “{text}”, which stands for a missing value.</source>
        <translation>“{column}”是“{text}”，表示缺失值。</translation>
    </message>
    <message>
        <source>“{name}” already exists. Replace it?</source>
        <translation>“{name}”已存在。要替换吗？</translation>
    </message>
    <message>
        <source>“{name}” also has {others}. Say whether that counts as yes, as no, or is left out.</source>
        <translation>“{name}”中还有 {others}。请说明它算“是”、算“否”，还是不予使用。</translation>
    </message>
    <message>
        <source>“{name}” can be worked out from {others}, so their effects cannot be told apart. Leave one of them out.</source>
        <translation>“{name}”可以由 {others} 算出，因此无法区分它们的效应。请去掉其中一个。</translation>
    </message>
    <message>
        <source>“{name}” has more than {limit} different values, too many for a category.</source>
        <translation>“{name}”有超过 {limit} 个不同的值，作为类别变量太多了。</translation>
    </message>
    <message>
        <source>“{name}” has {code}, far from its other values. Is that a code for missing, or real?</source>
        <translation>“{name}”中的 {code} 远离其他值。它是缺失值代码，还是真实的值？</translation>
    </message>
    <message>
        <source>“{name}” has {count:,} levels; the limit is {limit}.</source>
        <translation>“{name}”有 {count:,} 个水平；上限是 {limit}。</translation>
    </message>
    <message>
        <source>“{name}” holds fractions such as {value}, but the data holds marks. Write 55 or 55% for 0.55.</source>
        <translation>“{name}”中是 {value} 这样的小数，而数据中是分数。请把 0.55 写成 55 或 55%。</translation>
    </message>
    <message>
        <source>“{name}” holds “{text}”, which is not a plain number.</source>
        <translation>“{name}”中的“{text}”不是普通的数字。</translation>
    </message>
    <message>
        <source>“{name}” is a number, not a category, so it has no reference level.</source>
        <translation>“{name}”是数值而不是类别变量，因此没有对照水平。</translation>
    </message>
    <message>
        <source>“{name}” is constant.</source>
        <translation>“{name}”是常数。</translation>
    </message>
    <message>
        <source>“{name}” is constant: it is {value} in every row, so nothing can be learned from it.</source>
        <translation>“{name}”是常数：每一行都是 {value}，因此从中学不到任何东西。</translation>
    </message>
    <message>
        <source>“{name}” is not one of the predictors: {names}.</source>
        <translation>“{name}”不是预测变量之一：{names}。</translation>
    </message>
    <message>
        <source>“{name}” is the same in every training row. Leave it out.</source>
        <translation>“{name}”在每个训练行中都相同。请去掉它。</translation>
    </message>
    <message>
        <source>“{name}” is too large or too small for this degree. Change its unit.</source>
        <translation>对这个次数来说，“{name}”太大或太小。请换一个单位。</translation>
    </message>
    <message>
        <source>“{name}” may be an identifier.</source>
        <translation>“{name}”可能是编号。</translation>
    </message>
    <message>
        <source>“{name}” may count the people in each row. Say if it does.</source>
        <translation>“{name}”可能是每行的人数。请说明是否如此。</translation>
    </message>
    <message>
        <source>“{name}” may hold names, so it is hidden</source>
        <translation>“{name}”可能含有姓名，因此已隐藏</translation>
    </message>
    <message>
        <source>“{text}” could be one number with a decimal comma, or two numbers.</source>
        <translation>“{text}”可能是一个以逗号作小数点的数，也可能是两个数。</translation>
    </message>
    <message>
        <source>“{text}” could mean {small} or {large}. Say which decimal mark the file uses.</source>
        <translation>“{text}”可能是 {small}，也可能是 {large}。请说明文件使用哪种小数点。</translation>
    </message>
    <message>
        <source>“{text}” means missing in this column</source>
        <translation>“{text}”在这一列表示缺失</translation>
    </message>
    <message>
        <source>“–” means that the chance already reaches {aim}, with no change in {name}.</source>
        <translation>“–”表示不改变{name}，概率也已达到 {aim}。</translation>
    </message>
    <message>
        <source>−log of it</source>
        <translation>其负对数</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>All {count:,}</source>
        <translation>全部 {count:,} 人</translation>
    </message>
    <message>
        <source>Decide it as a list</source>
        <translation>作为名单来判定</translation>
    </message>
    <message>
        <source>Every column, with the answers, as an Excel workbook or CSV</source>
        <translation>所有列连同答案，保存为 Excel 工作簿或 CSV</translation>
    </message>
    <message>
        <source>Gap to best</source>
        <translation>与最优的差距</translation>
    </message>
    <message>
        <source>Go back one step</source>
        <translation>后退一步</translation>
    </message>
    <message>
        <source>Go back to step 0</source>
        <translation>回到第 0 步</translation>
    </message>
    <message>
        <source>Go back to your own work</source>
        <translation>回到你自己的工作</translation>
    </message>
    <message>
        <source>Gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>Gradient descent</source>
        <translation>梯度下降</translation>
    </message>
    <message>
        <source>Greek</source>
        <translation>希腊文</translation>
    </message>
    <message>
        <source>Group size</source>
        <translation>每组人数</translation>
    </message>
    <message>
        <source>Have we now proved that help works?</source>
        <translation>现在我们证明补课有效了吗？</translation>
    </message>
    <message>
        <source>Header: line {line}</source>
        <translation>表头：第 {line} 行</translation>
    </message>
    <message>
        <source>Heavy overlap (simulated)</source>
        <translation>严重重叠（模拟）</translation>
    </message>
    <message>
        <source>Hebrew</source>
        <translation>希伯来文</translation>
    </message>
    <message>
        <source>Here are five rates, each ten times the last. A good recipe is to try such a series, and keep the largest rate that still converges.</source>
        <translation>这里有五个学习率，每个是前一个的十倍。一个好办法就是这样试一组，然后选仍能收敛的最大值。</translation>
    </message>
    <message>
        <source>Here are the same students, with their midterm marks. The weakest took the most help.</source>
        <translation>还是这些学生，再加上他们的期中成绩。基础最弱的补课最多。</translation>
    </message>
    <message>
        <source>Here is a timid curve. Each bar is the chance that it gave to what really happened to one student: p for a pass, and 1 − p for a fail. A long stem makes a short bar.</source>
        <translation>这是一条保守的曲线。每根柱子是它给一位学生的实际结果的概率：及格为 p，不及格为 1 − p。竖线越长，柱子越短。</translation>
    </message>
    <message>
        <source>Hessian</source>
        <translation>海森矩阵</translation>
    </message>
    <message>
        <source>Hide names</source>
        <translation>隐藏姓名</translation>
    </message>
    <message>
        <source>Hide the best fit</source>
        <translation>隐藏最优拟合</translation>
    </message>
    <message>
        <source>Hold out 30% for testing</source>
        <translation>留出 30% 用于测试</translation>
    </message>
    <message>
        <source>Hold out {share}</source>
        <translation>留出 {share}</translation>
    </message>
    <message>
        <source>How can we test on unseen rows, and waste none?</source>
        <translation>怎样既在没见过的行上测试，又一行都不浪费？</translation>
    </message>
    <message>
        <source>How does the chance of passing rise with the hours? Drag from the crosses up to the dots.</source>
        <translation>及格的概率如何随学习时间上升？从叉号向上拖到圆点。</translation>
    </message>
    <message>
        <source>How far each step of descent goes</source>
        <translation>梯度下降每一步走多远</translation>
    </message>
    <message>
        <source>How fast the run plays</source>
        <translation>播放的快慢</translation>
    </message>
    <message>
        <source>How good it is</source>
        <translation>模型有多好</translation>
    </message>
    <message>
        <source>How good the model is, and what it says</source>
        <translation>模型有多好，它说明了什么</translation>
    </message>
    <message>
        <source>How high can you get it? Drag a curve of your own.</source>
        <translation>你能让它达到多大？拖出你自己的曲线。</translation>
    </message>
    <message>
        <source>How many people the row stands for</source>
        <translation>这一行代表多少人</translation>
    </message>
    <message>
        <source>How many steps will it need?</source>
        <translation>它需要多少步？</translation>
    </message>
    <message>
        <source>How many steps you took</source>
        <translation>你走了多少步</translation>
    </message>
    <message>
        <source>How often a positive training row outranks a negative one.</source>
        <translation>训练数据中，正类的行排在负类的行之前的比例。</translation>
    </message>
    <message>
        <source>How sure?</source>
        <translation>有多确定？</translation>
    </message>
    <message>
        <source>How the model finds its weights</source>
        <translation>模型如何找到它的权重</translation>
    </message>
    <message>
        <source>How the table is read</source>
        <translation>表格的读法</translation>
    </message>
    <message>
        <source>Imbalanced (simulated)</source>
        <translation>类别不平衡（模拟）</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>It straddles the threshold, so this is a close call.</source>
        <translation>区间跨过了阈值，所以难下定论。</translation>
    </message>
    <message>
        <source>It unpacks to more than {limit} MB, the limit for its size.</source>
        <translation>解压后超过 {limit} MB，超出了这种大小的文件的上限。</translation>
    </message>
    <message>
        <source>It was fitted to {count:,} people, whom the file counts in groups.</source>
        <translation>它拟合自 {count:,} 人，文件按组给出人数。</translation>
    </message>
    <message>
        <source>It was fitted to {count:,} rows.</source>
        <translation>它是用 {count:,} 行数据拟合的。</translation>
    </message>
    <message>
        <source>J(θ) is the mean of the stems, plus λ’s penalty of {penalty}.</source>
        <translation>J(θ) 是各竖线的平均高度，再加上 λ 的惩罚 {penalty}。</translation>
    </message>
    <message>
        <source>Japanese</source>
        <translation>日文</translation>
    </message>
    <message>
        <source>Keep</source>
        <translation>保留</translation>
    </message>
    <message>
        <source>Keep it in the comparison while you change the model</source>
        <translation>更改模型时，把它留在比较表中</translation>
    </message>
    <message>
        <source>Keep the words, and show what the window does now</source>
        <translation>保留文字，改为显示窗口现在的内容</translation>
    </message>
    <message>
        <source>Keep this model</source>
        <translation>保留这个模型</translation>
    </message>
    <message>
        <source>Kept</source>
        <translation>已保留</translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <translation>键盘快捷键</translation>
    </message>
    <message>
        <source>Keys</source>
        <translation>按键</translation>
    </message>
    <message>
        <source>Korean</source>
        <translation>韩文</translation>
    </message>
    <message>
        <source>L-BFGS-B</source>
        <translation>L-BFGS-B</translation>
    </message>
    <message>
        <source>Labels the points</source>
        <translation>用作点的标签</translation>
    </message>
    <message>
        <source>Landscape</source>
        <translation>地形</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>语言</translation>
    </message>
    <message>
        <source>Larger text</source>
        <translation>放大文字</translation>
    </message>
    <message>
        <source>Later</source>
        <translation>后移</translation>
    </message>
    <message>
        <source>Learn</source>
        <translation>学习</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>Least squares</source>
        <translation>最小二乘</translation>
    </message>
    <message>
        <source>Leave out the dashed line, until the class has tried</source>
        <translation>在全班尝试之前，不画出虚线</translation>
    </message>
    <message>
        <source>Leave out {others}</source>
        <translation>不使用 {others}</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Leave them out</source>
        <translation>不保存它们</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Lessons</source>
        <translation>课程</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
    </message>
    <message>
        <source>Line {line}</source>
        <translation>第 {line} 行</translation>
    </message>
    <message>
        <source>Line {line} cannot be the header: it is blank, or too far down.</source>
        <translation>第 {line} 行不能作表头：它是空行，或者太靠下。</translation>
    </message>
    <message>
        <source>Line {line} has an open quotation mark, or a cell of over {limit:,} characters.</source>
        <translation>第 {line} 行有未闭合的引号，或有超过 {limit:,} 个字符的单元格。</translation>
    </message>
    <message>
        <source>Line {line} has more cells than the header has names. If names or numbers hold commas, save the file with semicolons between the cells.</source>
        <translation>第 {line} 行的单元格比表头的列名多。如果姓名或数字中含有逗号，请改用分号分隔单元格后再保存。</translation>
    </message>
    <message>
        <source>Line {line} opens a quotation mark and never closes it.</source>
        <translation>第 {line} 行的引号没有闭合。</translation>
    </message>
    <message>
        <source>Line {line} repeats the header in another order. Put the columns in one order.</source>
        <translation>第 {line} 行以另一种顺序重复了表头。请让各列的顺序保持一致。</translation>
    </message>
    <message>
        <source>Line {line}: {reason}</source>
        <translation>第 {line} 行：{reason}</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Lit: {cell} (was {was}, said {said})</source>
        <translation>已点亮：{cell}（实为{was}，判为{said}）</translation>
    </message>
    <message>
        <source>Log-odds</source>
        <translation>对数几率</translation>
    </message>
    <message>
        <source>Logistic regression made visible, after exercise 2 of Andrew Ng’s Machine Learning course.</source>
        <translation>让逻辑回归看得见。取材于吴恩达《机器学习》课程的练习 2。</translation>
    </message>
    <message>
        <source>Logistic regression: {name}</source>
        <translation>逻辑回归：{name}</translation>
    </message>
    <message>
        <source>Logit Lab did not close properly, and a lesson was not saved.</source>
        <translation>Logit Lab 未正常关闭，有一份课程尚未保存。</translation>
    </message>
    <message>
        <source>Logit Lab did not close properly, and there were unsaved edits.</source>
        <translation>Logit Lab 上次没有正常关闭，当时有未保存的修改。</translation>
    </message>
    <message>
        <source>Logit Lab is now in the application menu.</source>
        <translation>Logit Lab 已加入应用程序菜单。</translation>
    </message>
    <message>
        <source>Logit Lab was taken out of the application menu.</source>
        <translation>Logit Lab 已从应用程序菜单中移除。</translation>
    </message>
    <message>
        <source>Look at its ends. It promises less than 0% to the idlest and more than 100% to the keenest. The S-curve never leaves 0 to 100%.</source>
        <translation>看它的两端：给最懒的学生的概率低于 0%，给最勤奋的高于 100%。S 形曲线从不超出 0 到 100%。</translation>
    </message>
    <message>
        <source>Lower the threshold</source>
        <translation>降低阈值</translation>
    </message>
    <message>
        <source>Lower α</source>
        <translation>减小 α</translation>
    </message>
    <message>
        <source>MIT licence. It uses Qt under the LGPL. The breast cancer data is by Wolberg, Mangasarian, Street and Street (CC BY 4.0).</source>
        <translation>采用 MIT 许可证。依 LGPL 使用 Qt。乳腺癌数据来自 Wolberg、Mangasarian、Street 和 Street（CC BY 4.0）。</translation>
    </message>
    <message>
        <source>Method</source>
        <translation>方法</translation>
    </message>
    <message>
        <source>Mini-batch</source>
        <translation>小批量</translation>
    </message>
    <message>
        <source>Momentum</source>
        <translation>动量法</translation>
    </message>
    <message>
        <source>More</source>
        <translation>更多</translation>
    </message>
    <message>
        <source>More terms always fit</source>
        <translation>项越多，拟合越好</translation>
    </message>
    <message>
        <source>More than one slip gives that here: either {slips}.</source>
        <translation>这里不止一种失误会得到这个数：可能是{slips}。</translation>
    </message>
    <message>
        <source>Move</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Move every run with the timeline</source>
        <translation>让所有运行都跟随时间轴</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
    </message>
    <message>
        <source>Names</source>
        <translation>姓名</translation>
    </message>
    <message>
        <source>Neither: {values} ({count:,})</source>
        <translation>都不算：{values}（{count:,}）</translation>
    </message>
    <message>
        <source>Nested test</source>
        <translation>嵌套检验</translation>
    </message>
    <message>
        <source>New empty plot</source>
        <translation>新建空白图</translation>
    </message>
    <message>
        <source>New points are positive</source>
        <translation>新点属于正类</translation>
    </message>
    <message>
        <source>Newton</source>
        <translation>牛顿法</translation>
    </message>
    <message>
        <source>Next</source>
        <translation>下一页</translation>
    </message>
    <message>
        <source>Next goes back to your own work.</source>
        <translation>按“下一页”回到你自己的工作。</translation>
    </message>
    <message>
        <source>Next influential row</source>
        <translation>下一个强影响行</translation>
    </message>
    <message>
        <source>Next run</source>
        <translation>下一个运行</translation>
    </message>
    <message>
        <source>No interval: the classes can be separated, so θ has no finite best value.</source>
        <translation>没有区间：两类可以分开，θ 没有有限的最优值。</translation>
    </message>
    <message>
        <source>No interval: λ pulls θ towards zero, so the usual one would mislead.</source>
        <translation>没有区间：λ 把 θ 拉向零，通常的区间会造成误导。</translation>
    </message>
    <message>
        <source>No line has a lower cost than the best fit. The rest of this lesson is how a computer finds it.</source>
        <translation>没有哪条线的代价比最优拟合更低。本课接下来讲计算机如何找到它。</translation>
    </message>
    <message>
        <source>No live number is called “{name}”.</source>
        <translation>没有名为“{name}”的实时数值。</translation>
    </message>
    <message>
        <source>No number to guess</source>
        <translation>不猜数值</translation>
    </message>
    <message>
        <source>No other column can be a predictor</source>
        <translation>没有其他列可作预测变量</translation>
    </message>
    <message>
        <source>No row can be used.</source>
        <translation>没有可用的行。</translation>
    </message>
    <message>
        <source>No row was set aside.</source>
        <translation>没有搁置任何行。</translation>
    </message>
    <message>
        <source>No sheet “{name}” holds a table. Try: {names}.</source>
        <translation>没有名为“{name}”且含有表格的工作表。可选：{names}。</translation>
    </message>
    <message>
        <source>No. Something unmeasured, such as keenness, could still drive both. Giving help at random would settle it.</source>
        <translation>没有。某个未测量的因素，比如用功程度，仍可能同时影响两者。随机分配补课才能下定论。</translation>
    </message>
    <message>
        <source>No: it bounces between the valley’s steep sides. The steepest direction limits α, and the flattest one sets the pace.</source>
        <translation>不能：它在山谷陡峭的两壁之间来回弹跳。最陡的方向限制了 α，最平的方向决定了速度。</translation>
    </message>
    <message>
        <source>No: odds are not chances. Somebody with an even chance has odds of 1, and no chance can more than double from there.</source>
        <translation>不是：几率不是概率。概率为一半的人，几率是 1，而他的概率最多只能翻一倍。</translation>
    </message>
    <message>
        <source>No: one step of TNC looks at the data several times. Counting those evaluations, it needs {tnc_evaluations}, and still wins.</source>
        <translation>不公平：TNC 的一步要看好几遍数据。按求值次数算，它需要 {tnc_evaluations} 次，仍然胜出。</translation>
    </message>
    <message>
        <source>No: {values} ({count:,})</source>
        <translation>否：{values}（{count:,}）</translation>
    </message>
    <message>
        <source>Nobody is shown, so nothing was saved.</source>
        <translation>没有显示任何人，因此未保存。</translation>
    </message>
    <message>
        <source>Not ({condition})</source>
        <translation>非（{condition}）</translation>
    </message>
    <message>
        <source>Not admitted</source>
        <translation>未录取</translation>
    </message>
    <message>
        <source>Not right, and no known slip fits.</source>
        <translation>不对，也没有哪种已知的失误能解释。</translation>
    </message>
    <message>
        <source>Not right, and too few digits to say why.</source>
        <translation>不对，而且位数太少，说不出原因。</translation>
    </message>
    <message>
        <source>Not right, but a known slip gives exactly that.</source>
        <translation>不对，但有一种已知的失误恰好得到这个数。</translation>
    </message>
    <message>
        <source>Not used</source>
        <translation>不使用</translation>
    </message>
    <message>
        <source>Not yet. Nobody was given help at random, so first ask who comes for it.</source>
        <translation>先别急。补课不是随机分配的，所以要先问：是谁来补课？</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nothing is learned yet. Press Play, or Step.</source>
        <translation>还什么都没学到。请按“播放”或“迭代”。</translation>
    </message>
    <message>
        <source>Nothing is scaled, so these are the file’s own units.</source>
        <translation>没有缩放，因此这就是文件本身的单位。</translation>
    </message>
    <message>
        <source>Nothing is tuned yet.</source>
        <translation>还没有调参。</translation>
    </message>
    <message>
        <source>Now α = {alpha}, which is a thousand times as large.</source>
        <translation>现在 α = {alpha}，是刚才的一千倍。</translation>
    </message>
    <message>
        <source>Nudge the star</source>
        <translation>微调星标</translation>
    </message>
    <message>
        <source>Null deviance</source>
        <translation>零模型偏差</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>数值</translation>
    </message>
    <message>
        <source>Observed rate</source>
        <translation>实际比例</translation>
    </message>
    <message>
        <source>Odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>Odds and log-odds</source>
        <translation>几率与对数几率</translation>
    </message>
    <message>
        <source>Odds count the passes for each fail: p / (1 − p). A 50% chance is odds of 1, and 80% is odds of 4.</source>
        <translation>几率是及格次数与不及格次数之比：p / (1 − p)。50% 的概率对应几率 1，80% 对应几率 4。</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>几率比</translation>
    </message>
    <message>
        <source>One outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>打开</translation>
    </message>
    <message>
        <source>Open a list…</source>
        <translation>打开名单…</translation>
    </message>
    <message>
        <source>Open a sample</source>
        <translation>打开示例</translation>
    </message>
    <message>
        <source>Open it as data</source>
        <translation>作为数据打开</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
    </message>
    <message>
        <source>Open the editor</source>
        <translation>打开编辑器</translation>
    </message>
    <message>
        <source>Opening {name}…</source>
        <translation>正在打开 {name}…</translation>
    </message>
    <message>
        <source>Open…</source>
        <translation>打开…</translation>
    </message>
    <message>
        <source>Options</source>
        <translation>选项</translation>
    </message>
    <message>
        <source>Or tune λ</source>
        <translation>或者调节 λ</translation>
    </message>
    <message>
        <source>Oscillating: α is so large that each step jumps across the valley.</source>
        <translation>振荡：α 太大，每一步都跳过了山谷。</translation>
    </message>
    <message>
        <source>Other weights are held at their best.</source>
        <translation>其他权重固定在最优值。</translation>
    </message>
    <message>
        <source>Others held at typical values</source>
        <translation>其他变量固定为典型值</translation>
    </message>
    <message>
        <source>Others held at {values}</source>
        <translation>其他变量固定为 {values}</translation>
    </message>
    <message>
        <source>Otherwise nobody is named in it</source>
        <translation>否则报告中不出现任何姓名</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>结果</translation>
    </message>
    <message>
        <source>Overfitting and λ</source>
        <translation>过拟合与 λ</translation>
    </message>
    <message>
        <source>Page {number}</source>
        <translation>第 {number} 页</translation>
    </message>
    <message>
        <source>Page {number} of {pages}</source>
        <translation>第 {number} 页，共 {pages} 页</translation>
    </message>
    <message>
        <source>Pages</source>
        <translation>页面</translation>
    </message>
    <message>
        <source>Pass mark</source>
        <translation>及格线</translation>
    </message>
    <message>
        <source>Pass or fail</source>
        <translation>及格与不及格</translation>
    </message>
    <message>
        <source>Paste a list</source>
        <translation>粘贴名单</translation>
    </message>
    <message>
        <source>Paste cells as data</source>
        <translation>粘贴单元格作为数据</translation>
    </message>
    <message>
        <source>Paste what your code printed, and see whether it is right, or which slip gives it.</source>
        <translation>粘贴你的代码的输出，看看它是否正确，或者是哪种失误造成的。</translation>
    </message>
    <message>
        <source>Paste your cost</source>
        <translation>粘贴你的代价</translation>
    </message>
    <message>
        <source>Paste your gradient</source>
        <translation>粘贴你的梯度</translation>
    </message>
    <message>
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Pause</source>
        <translation>暂停</translation>
    </message>
    <message>
        <source>Pin</source>
        <translation>固定</translation>
    </message>
    <message>
        <source>Plane</source>
        <translation>平面</translation>
    </message>
    <message>
        <source>Play</source>
        <translation>播放</translation>
    </message>
    <message>
        <source>Play SciPy’s truncated Newton method</source>
        <translation>播放 SciPy 的截断牛顿法</translation>
    </message>
    <message>
        <source>Play or pause the run</source>
        <translation>播放或暂停</translation>
    </message>
    <message>
        <source>Play the run</source>
        <translation>播放训练过程</translation>
    </message>
    <message>
        <source>Play together</source>
        <translation>同时播放</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>图表</translation>
    </message>
    <message>
        <source>Plot against passes over the data instead of steps</source>
        <translation>横轴用遍历数据的次数，而不是步数</translation>
    </message>
    <message>
        <source>Plot options</source>
        <translation>图表选项</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Predict the other class</source>
        <translation>改为预测另一类</translation>
    </message>
    <message>
        <source>Predictor</source>
        <translation>预测变量</translation>
    </message>
    <message>
        <source>Press Play to draw a run.</source>
        <translation>按“播放”绘制曲线。</translation>
    </message>
    <message>
        <source>Previous</source>
        <translation>上一页</translation>
    </message>
    <message>
        <source>Previous run</source>
        <translation>上一个运行</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>概率</translation>
    </message>
    <message>
        <source>Probability, odds and log-odds</source>
        <translation>概率、几率与对数几率</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>Put it back</source>
        <translation>复原</translation>
    </message>
    <message>
        <source>Put names in the report</source>
        <translation>在报告中写出姓名</translation>
    </message>
    <message>
        <source>Put out</source>
        <translation>熄灭</translation>
    </message>
    <message>
        <source>Question</source>
        <translation>问题</translation>
    </message>
    <message>
        <source>Question: {question}</source>
        <translation>问题：{question}</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
    </message>
    <message>
        <source>ROC</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>Race all methods</source>
        <translation>让所有方法比赛</translation>
    </message>
    <message>
        <source>Race step</source>
        <translation>比赛步数</translation>
    </message>
    <message>
        <source>Races</source>
        <translation>比赛</translation>
    </message>
    <message>
        <source>Read the data</source>
        <translation>读取数据</translation>
    </message>
    <message>
        <source>Reading a coefficient table</source>
        <translation>读懂系数表</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>正在读取名单…</translation>
    </message>
    <message>
        <source>Reason</source>
        <translation>原因</translation>
    </message>
    <message>
        <source>Recall</source>
        <translation>召回率</translation>
    </message>
    <message>
        <source>Redo</source>
        <translation>重做</translation>
    </message>
    <message>
        <source>Refusing everyone scores {baseline}. The model finds only {recall} of those who were admitted: that is its recall.</source>
        <translation>拒绝所有人也能得到 {baseline}。模型只找出了被录取者中的 {recall}：这就是它的召回率。</translation>
    </message>
    <message>
        <source>Regularisation λ</source>
        <translation>正则化 λ</translation>
    </message>
    <message>
        <source>Relabel the selected point</source>
        <translation>更改所选点的类别</translation>
    </message>
    <message>
        <source>Remove</source>
        <translation>移除</translation>
    </message>
    <message>
        <source>Remove the selected pin</source>
        <translation>移除选中的固定项</translation>
    </message>
    <message>
        <source>Remove {name}</source>
        <translation>移除 {name}</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Replace it</source>
        <translation>替换它</translation>
    </message>
    <message>
        <source>Report…</source>
        <translation>报告…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Restore it</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
    </message>
    <message>
        <source>Right and wrong</source>
        <translation>对与错</translation>
    </message>
    <message>
        <source>Right for {accuracy}. Always saying “{commoner}”: {baseline}.</source>
        <translation>判对 {accuracy}。总是判为“{commoner}”：{baseline}。</translation>
    </message>
    <message>
        <source>Right {accuracy} · baseline {baseline}</source>
        <translation>判对 {accuracy} · 基线 {baseline}</translation>
    </message>
    <message>
        <source>Right, to the digits that you gave.</source>
        <translation>在你给出的位数内，正确。</translation>
    </message>
    <message>
        <source>Ring (simulated)</source>
        <translation>环形（模拟）</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>行</translation>
    </message>
    <message>
        <source>Row (the {count} most influential)</source>
        <translation>行（影响最大的 {count} 行）</translation>
    </message>
    <message>
        <source>Row {number}</source>
        <translation>第 {number} 行</translation>
    </message>
    <message>
        <source>Rows set aside</source>
        <translation>搁置的行</translation>
    </message>
    <message>
        <source>Rows set aside: {count:,}.</source>
        <translation>搁置的行：{count:,}。</translation>
    </message>
    <message>
        <source>Rows that the fit never sees, kept for testing</source>
        <translation>拟合时不使用、留作测试的行</translation>
    </message>
    <message>
        <source>Rows to judge on</source>
        <translation>用哪些行来评判</translation>
    </message>
    <message>
        <source>Rows used: {count:,}</source>
        <translation>使用的行：{count:,}</translation>
    </message>
    <message>
        <source>Rows used: {count:,}, for {people:,} people</source>
        <translation>使用的行：{count:,}，代表 {people:,} 人</translation>
    </message>
    <message>
        <source>Rows, worst first</source>
        <translation>各行，最差的在前</translation>
    </message>
    <message>
        <source>Run TNC</source>
        <translation>运行 TNC</translation>
    </message>
    <message>
        <source>Said {group}</source>
        <translation>判为{group}</translation>
    </message>
    <message>
        <source>Said {verdict}</source>
        <translation>判为{verdict}</translation>
    </message>
    <message>
        <source>Samples and recent files</source>
        <translation>示例和最近的文件</translation>
    </message>
    <message>
        <source>Save</source>
        <translation>保存</translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation>另存为…</translation>
    </message>
    <message>
        <source>Save the rows as CSV</source>
        <translation>把各行保存为 CSV</translation>
    </message>
    <message>
        <source>Saved “{name}”.</source>
        <translation>已保存“{name}”。</translation>
    </message>
    <message>
        <source>Save…</source>
        <translation>保存…</translation>
    </message>
    <message>
        <source>Saving {name}…</source>
        <translation>正在保存 {name}…</translation>
    </message>
    <message>
        <source>Say which of its columns to use, such as: {names}.</source>
        <translation>请说明使用其中哪些列，例如：{names}。</translation>
    </message>
    <message>
        <source>Say which value of “{name}” is the positive class: {values}.</source>
        <translation>请指定“{name}”的哪个值是正类：{values}。</translation>
    </message>
    <message>
        <source>Scale scores</source>
        <translation>缩放分数</translation>
    </message>
    <message>
        <source>Scale the scores</source>
        <translation>缩放分数</translation>
    </message>
    <message>
        <source>Separable (simulated)</source>
        <translation>可分（模拟）</translation>
    </message>
    <message>
        <source>Separable: a boundary can put no row on the wrong side, so θ grows for ever. This one is usable.</source>
        <translation>可分：存在不让任何一行落在错误一侧的边界，所以 θ 会无限增大。当前边界可以使用。</translation>
    </message>
    <message>
        <source>Separable: every row with {name} has the same outcome, so θ grows for ever.</source>
        <translation>可分：{name} 的每一行结果都相同，因此 θ 会无限增大。</translation>
    </message>
    <message>
        <source>Separable: there is no finite best θ, and this run is still far from a boundary that shows it.</source>
        <translation>可分：不存在有限的最优 θ，而本次运行离能把两类分开的边界还很远。</translation>
    </message>
    <message>
        <source>Separable: {name} alone can put no row on the wrong side, so θ grows for ever.</source>
        <translation>可分：仅凭 {name} 就能不判错任何一行，因此 θ 会无限增大。</translation>
    </message>
    <message>
        <source>Separating fit</source>
        <translation>完全分开的拟合</translation>
    </message>
    <message>
        <source>Set the page up again</source>
        <translation>重新设置本页</translation>
    </message>
    <message>
        <source>Set the window up as the first page should look, then add the screen.</source>
        <translation>把窗口调成第一页应有的样子，然后添加当前画面。</translation>
    </message>
    <message>
        <source>Several columns are called “{name}”. Give its number instead.</source>
        <translation>有好几列都叫“{name}”。请改用列号。</translation>
    </message>
    <message>
        <source>Show in the application menu</source>
        <translation>在应用程序菜单中显示</translation>
    </message>
    <message>
        <source>Show names</source>
        <translation>显示姓名</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>显示答案</translation>
    </message>
    <message>
        <source>Show the best fit</source>
        <translation>显示最优拟合</translation>
    </message>
    <message>
        <source>Show the fit without each in turn, the most influential first</source>
        <translation>依次显示去掉每一行之后的拟合，影响最大的在前</translation>
    </message>
    <message>
        <source>Show the page</source>
        <translation>显示本页</translation>
    </message>
    <message>
        <source>Side by side</source>
        <translation>并排比较</translation>
    </message>
    <message>
        <source>Sigmoid</source>
        <translation>S 形曲线</translation>
    </message>
    <message>
        <source>Simplified Chinese</source>
        <translation>简体中文</translation>
    </message>
    <message>
        <source>Skip to the end</source>
        <translation>跳到末尾</translation>
    </message>
    <message>
        <source>Slide the threshold, and one kind of mistake is traded for the other. At {threshold}, recall is {recall} and precision is {precision}.</source>
        <translation>滑动阈值，就是用一种错误换另一种。阈值为 {threshold} 时，召回率是 {recall}，精确率是 {precision}。</translation>
    </message>
    <message>
        <source>Slower</source>
        <translation>减慢</translation>
    </message>
    <message>
        <source>Smaller text</source>
        <translation>缩小文字</translation>
    </message>
    <message>
        <source>So what is wrong with it?</source>
        <translation>那它有什么问题？</translation>
    </message>
    <message>
        <source>So why is it not the best?</source>
        <translation>那它为什么不是最优的？</translation>
    </message>
    <message>
        <source>Some lack values, so all use the same {used:,} of {rows:,} rows.</source>
        <translation>部分模型有缺失值，因此所有模型都使用 {rows:,} 行中相同的 {used:,} 行。</translation>
    </message>
    <message>
        <source>Some slips give the same at this θ, so try another θ too.</source>
        <translation>有些失误在这个 θ 处结果相同，请再换一个 θ 试试。</translation>
    </message>
    <message>
        <source>Something to ask the class, if you wish</source>
        <translation>想问全班的问题（可不填）</translation>
    </message>
    <message>
        <source>Something went wrong ({error}). You can carry on. The details are in {log}.</source>
        <translation>出了点问题（{error}）。你可以继续使用。详情见 {log}。</translation>
    </message>
    <message>
        <source>Sort by this column</source>
        <translation>按这一列排序</translation>
    </message>
    <message>
        <source>Sorting the list…</source>
        <translation>正在排序名单…</translation>
    </message>
    <message>
        <source>Specificity {share}</source>
        <translation>特异度 {share}</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>速度</translation>
    </message>
    <message>
        <source>Stalled {gap} above the best cost: the method can find no way further down.</source>
        <translation>停滞在比最低代价高 {gap} 处：该方法找不到继续下降的路。</translation>
    </message>
    <message>
        <source>Stalled {gap} above the best cost: unscaled scores make the valley too narrow.</source>
        <translation>停滞在比最低代价高 {gap} 处：分数未缩放，山谷太窄。</translation>
    </message>
    <message>
        <source>Start from</source>
        <translation>起点</translation>
    </message>
    <message>
        <source>Start from a bad guess</source>
        <translation>从糟糕的猜测出发</translation>
    </message>
    <message>
        <source>Start from this θ</source>
        <translation>从这个 θ 出发</translation>
    </message>
    <message>
        <source>Start from zeros</source>
        <translation>从全零出发</translation>
    </message>
    <message>
        <source>Status</source>
        <translation>状态</translation>
    </message>
    <message>
        <source>Std. error</source>
        <translation>标准误</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>迭代</translation>
    </message>
    <message>
        <source>Step (log scale)</source>
        <translation>步数（对数刻度）</translation>
    </message>
    <message>
        <source>Step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Steps</source>
        <translation>步数</translation>
    </message>
    <message>
        <source>Stop computing</source>
        <translation>停止计算</translation>
    </message>
    <message>
        <source>Stopped after {steps:,} steps.</source>
        <translation>已在 {steps:,} 步后停止。</translation>
    </message>
    <message>
        <source>Stopped.</source>
        <translation>已停止。</translation>
    </message>
    <message>
        <source>Summary</source>
        <translation>摘要</translation>
    </message>
    <message>
        <source>Swap</source>
        <translation>对调</translation>
    </message>
    <message>
        <source>Swap yes and no</source>
        <translation>对调“是”与“否”</translation>
    </message>
    <message>
        <source>Switch data</source>
        <translation>切换数据</translation>
    </message>
    <message>
        <source>TNC</source>
        <translation>TNC</translation>
    </message>
    <message>
        <source>TNC also estimates how the cost curves, so it can choose the length of each step itself. It takes {tnc_steps} steps to reach {final_cost}. Gradient descent took {descent_steps}.</source>
        <translation>TNC 还会估计代价的弯曲程度，因此能自己决定每一步的长短。它用 {tnc_steps} 步达到 {final_cost}，而梯度下降用了 {descent_steps} 步。</translation>
    </message>
    <message>
        <source>Tables and saved work</source>
        <translation>表格和已保存的工作</translation>
    </message>
    <message>
        <source>Take one step</source>
        <translation>前进一步</translation>
    </message>
    <message>
        <source>Term</source>
        <translation>项</translation>
    </message>
    <message>
        <source>Test cost</source>
        <translation>测试代价</translation>
    </message>
    <message>
        <source>Test rows</source>
        <translation>测试数据</translation>
    </message>
    <message>
        <source>Test: {accuracy}</source>
        <translation>测试：{accuracy}</translation>
    </message>
    <message>
        <source>The ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>The aim is a chance of {aim}. {advice}</source>
        <translation>目标概率是 {aim}。{advice}</translation>
    </message>
    <message>
        <source>The answer at that θ is too large to compute.</source>
        <translation>该 θ 处的答案太大，无法计算。</translation>
    </message>
    <message>
        <source>The application menu could not be changed: {reason}</source>
        <translation>无法更改应用程序菜单：{reason}</translation>
    </message>
    <message>
        <source>The best fit cannot be found, as a few far values swamp the rest. Check them, or lower the degree.</source>
        <translation>少数极端值压过了其余数据，无法求出最佳拟合。请检查这些值，或降低次数。</translation>
    </message>
    <message>
        <source>The best fit’s boundary misses this slice, drawn for {values}.</source>
        <translation>最优拟合的边界不经过这个切面（按 {values} 绘制）。</translation>
    </message>
    <message>
        <source>The class of the points that you add</source>
        <translation>新添加的点属于哪一类</translation>
    </message>
    <message>
        <source>The classes can be separated, so the best weights are infinite. Set λ above 0 to get usable ones.</source>
        <translation>两类可以完全分开，因此最优权重是无穷大。把 λ 设为大于 0 即可得到可用的权重。</translation>
    </message>
    <message>
        <source>The column to predict</source>
        <translation>要预测的列</translation>
    </message>
    <message>
        <source>The columns to predict it from</source>
        <translation>用来预测的列</translation>
    </message>
    <message>
        <source>The cost as a map, with each run’s path</source>
        <translation>代价的地形图，以及每次运行的路径</translation>
    </message>
    <message>
        <source>The cost at that θ is too large to compute.</source>
        <translation>该 θ 处的代价太大，无法计算。</translation>
    </message>
    <message>
        <source>The cost at θ = 0</source>
        <translation>θ = 0 时的代价</translation>
    </message>
    <message>
        <source>The cost in scaled units.</source>
        <translation>缩放后单位下的代价。</translation>
    </message>
    <message>
        <source>The cost in the file’s units.</source>
        <translation>文件单位下的代价。</translation>
    </message>
    <message>
        <source>The cost is bouncing: some steps overshoot.</source>
        <translation>代价在上下跳动：有些步冲过了头。</translation>
    </message>
    <message>
        <source>The cost is still falling.</source>
        <translation>代价仍在下降。</translation>
    </message>
    <message>
        <source>The cost on seen and on unseen rows, over λ or the degree</source>
        <translation>已见和未见数据上的代价随 λ 或次数的变化</translation>
    </message>
    <message>
        <source>The cost went up: that step overshot.</source>
        <translation>代价上升了：这一步冲过了头。</translation>
    </message>
    <message>
        <source>The data</source>
        <translation>数据</translation>
    </message>
    <message>
        <source>The data never has “{text}”, only {levels}.</source>
        <translation>数据中从未出现“{text}”，只有 {levels}。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点必须是句点或逗号。</translation>
    </message>
    <message>
        <source>The degree applies to numbers, and this model has only categories.</source>
        <translation>次数只适用于数值变量，而这个模型只有类别变量。</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>次数必须是 1 到 {limit} 的整数。</translation>
    </message>
    <message>
        <source>The deviance falls all the way down the table. The 10-fold cost is lowest at degree 2, and so is AIC, which charges for each weight.</source>
        <translation>偏差沿着表格一路下降。10 折代价在 2 次时最低，对每个权重都加以惩罚的 AIC 也是如此。</translation>
    </message>
    <message>
        <source>The deviance, plus 2 for each weight. Lower is better. BIC: {bic}.</source>
        <translation>偏差加上每个权重 2 的惩罚，越低越好。BIC：{bic}。</translation>
    </message>
    <message>
        <source>The end</source>
        <translation>本课结束</translation>
    </message>
    <message>
        <source>The equation</source>
        <translation>方程</translation>
    </message>
    <message>
        <source>The estimate</source>
        <translation>估计值</translation>
    </message>
    <message>
        <source>The exercise, start to finish</source>
        <translation>从头到尾做练习</translation>
    </message>
    <message>
        <source>The file cannot be read in the encoding “{name}”.</source>
        <translation>无法用编码“{name}”读取这个文件。</translation>
    </message>
    <message>
        <source>The file cannot be read: {reason}.</source>
        <translation>无法读取文件：{reason}。</translation>
    </message>
    <message>
        <source>The file is empty.</source>
        <translation>文件是空的。</translation>
    </message>
    <message>
        <source>The file is larger than {limit} MB, which is the limit.</source>
        <translation>文件超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The file of outcomes has several sheets. Save the right one by itself.</source>
        <translation>结果文件有多个工作表。请把需要的那个单独保存。</translation>
    </message>
    <message>
        <source>The filter or the search hides some of the list. Whom do you want to save?</source>
        <translation>筛选或搜索隐藏了名单的一部分。要保存哪些人？</translation>
    </message>
    <message>
        <source>The first {count} are right, to the digits that you gave.</source>
        <translation>在你给出的位数内，前 {count} 个都正确。</translation>
    </message>
    <message>
        <source>The fit was stopped. Press Restart to try again.</source>
        <translation>拟合已停止。按“重来”可再试一次。</translation>
    </message>
    <message>
        <source>The folds must be a whole number from 2 to the {rows:,} rows.</source>
        <translation>折数必须是从 2 到行数 {rows:,} 的整数。</translation>
    </message>
    <message>
        <source>The formulas, with this step’s numbers in them</source>
        <translation>代入了这一步数值的公式</translation>
    </message>
    <message>
        <source>The gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>The hold-out must be a share from 0 to 0.9.</source>
        <translation>留出比例必须在 0 到 0.9 之间。</translation>
    </message>
    <message>
        <source>The intercept first. One number stands for every weight.</source>
        <translation>截距在前。只写一个数则代表所有权重。</translation>
    </message>
    <message>
        <source>The key “{key}” is missing.</source>
        <translation>缺少键“{key}”。</translation>
    </message>
    <message>
        <source>The learning rate must be a number above 0.</source>
        <translation>学习率必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>The lesson is kept until you quit, and then you are asked</source>
        <translation>课程会保留到你退出为止，届时会询问是否保存</translation>
    </message>
    <message>
        <source>The list: {name}</source>
        <translation>名单：{name}</translation>
    </message>
    <message>
        <source>The method must be one of {names}.</source>
        <translation>方法必须是以下之一：{names}。</translation>
    </message>
    <message>
        <source>The model weighs the two scores into one number, z = θ₀ + θ₁x₁ + θ₂x₂. The sigmoid σ(z) turns any z into a probability, and is ½ at z = 0. The boundary is where z is 0.</source>
        <translation>模型把两个分数加权成一个数：z = θ₀ + θ₁x₁ + θ₂x₂。S 形函数 σ(z) 把任何 z 变成概率，z = 0 时等于 ½。边界就是 z 为 0 的地方。</translation>
    </message>
    <message>
        <source>The morning class has an odds ratio of {odds_ratio_4}, with a 95% interval from {odds_low_4} to {odds_high_4}, and p = {p_4}.</source>
        <translation>上午班的几率比是 {odds_ratio_4}，95% 区间从 {odds_low_4} 到 {odds_high_4}，p = {p_4}。</translation>
    </message>
    <message>
        <source>The move follows the gradient on a random batch of rows, B.</source>
        <translation>位移沿着随机一批行 B 上的梯度。</translation>
    </message>
    <message>
        <source>The move is an estimate of Newton’s, then a search along it.</source>
        <translation>位移是对牛顿步的估计，再沿该方向搜索。</translation>
    </message>
    <message>
        <source>The move is halved until the cost falls.</source>
        <translation>位移不断减半，直到代价下降。</translation>
    </message>
    <message>
        <source>The move is learned from recent gradients, then searched along.</source>
        <translation>位移由最近的梯度学得，再沿该方向搜索。</translation>
    </message>
    <message>
        <source>The name must end in .html or .pdf.</source>
        <translation>文件名必须以 .html 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The name must end in .logit.</source>
        <translation>文件名必须以 .logit 结尾。</translation>
    </message>
    <message>
        <source>The name must end in .png, .svg or .pdf.</source>
        <translation>文件名必须以 .png、.svg 或 .pdf 结尾。</translation>
    </message>
    <message>
        <source>The next page of a lesson, or else the next step</source>
        <translation>课程的下一页；不在课程中时为下一步</translation>
    </message>
    <message>
        <source>The number to guess</source>
        <translation>要猜的数值</translation>
    </message>
    <message>
        <source>The odds</source>
        <translation>几率</translation>
    </message>
    <message>
        <source>The odds of {event}: p / (1 − p).</source>
        <translation>{event}的几率：p / (1 − p)。</translation>
    </message>
    <message>
        <source>The optimiser</source>
        <translation>优化方法</translation>
    </message>
    <message>
        <source>The outcome has too many different values. Give a pass mark.</source>
        <translation>结果的不同取值太多。请指定及格线。</translation>
    </message>
    <message>
        <source>The outcome is never “{value}”. Its values are: {values}.</source>
        <translation>结果中没有“{value}”。它的取值有：{values}。</translation>
    </message>
    <message>
        <source>The outcomes cannot be paired: “{name}” repeats.</source>
        <translation>结果无法配对：“{name}”有重复。</translation>
    </message>
    <message>
        <source>The page that was deleted last</source>
        <translation>最近删除的那一页</translation>
    </message>
    <message>
        <source>The predictor that goes across the plot</source>
        <translation>图中横轴上的预测变量</translation>
    </message>
    <message>
        <source>The predictor whose effect is drawn</source>
        <translation>要画出其效应的预测变量</translation>
    </message>
    <message>
        <source>The predictor whose needed mark is shown</source>
        <translation>显示哪个预测变量所需的分数</translation>
    </message>
    <message>
        <source>The predictors and the outcome, without names. Otherwise students open the same file first.</source>
        <translation>包含预测变量和结果，不含姓名。否则学生须先打开同一个文件。</translation>
    </message>
    <message>
        <source>The predictors, the outcome and the counts must all be different columns.</source>
        <translation>预测变量、结果和计数必须是互不相同的列。</translation>
    </message>
    <message>
        <source>The previous page of a lesson, or else the previous step</source>
        <translation>课程的上一页；不在课程中时为上一步</translation>
    </message>
    <message>
        <source>The shape is estimated from {rows:,} rows.</source>
        <translation>形状由 {rows:,} 行估计得出。</translation>
    </message>
    <message>
        <source>The sigmoid</source>
        <translation>S 形函数</translation>
    </message>
    <message>
        <source>The step limit must be a whole number up to {limit:,}.</source>
        <translation>步数上限必须是不超过 {limit:,} 的整数。</translation>
    </message>
    <message>
        <source>The step that the chosen row is read out for</source>
        <translation>解读所选行时使用的增量</translation>
    </message>
    <message>
        <source>The steps were too short, so let us make α ten times as large: {alpha}.</source>
        <translation>步子太小了，那就把 α 加大到十倍：{alpha}。</translation>
    </message>
    <message>
        <source>The table has a header but no rows.</source>
        <translation>表格只有表头，没有数据行。</translation>
    </message>
    <message>
        <source>The threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>The workbook is damaged, locked with a password, or not a spreadsheet. Save it again as .xlsx or .csv.</source>
        <translation>工作簿已损坏、设有密码，或者不是电子表格。请重新保存为 .xlsx 或 .csv。</translation>
    </message>
    <message>
        <source>The workbook is empty.</source>
        <translation>工作簿是空的。</translation>
    </message>
    <message>
        <source>The workbook unpacks to more than {limit} MB, which is the limit.</source>
        <translation>工作簿解压后超过了 {limit} MB 的上限。</translation>
    </message>
    <message>
        <source>The workbook’s sheet</source>
        <translation>工作簿中的工作表</translation>
    </message>
    <message>
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>The {count:,} shown</source>
        <translation>显示的 {count:,} 人</translation>
    </message>
    <message>
        <source>The θ at step 0</source>
        <translation>第 0 步的 θ</translation>
    </message>
    <message>
        <source>The θ on screen</source>
        <translation>屏幕上的 θ</translation>
    </message>
    <message>
        <source>Theme</source>
        <translation>主题</translation>
    </message>
    <message>
        <source>There are more than {limit:,} cells, which is the limit.</source>
        <translation>单元格超过了 {limit:,} 个的上限。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} columns, which is the limit.</source>
        <translation>列数超过了 {limit:,} 的上限。</translation>
    </message>
    <message>
        <source>There are more than {limit:,} rows, which is the limit.</source>
        <translation>行数超过了 {limit:,} 的上限。</translation>
    </message>
    <message>
        <source>There are no rows yet. Add points of both classes.</source>
        <translation>还没有数据。请添加两个类别的点。</translation>
    </message>
    <message>
        <source>There are {rows} rows, each with two scores, {first} and {second}, and an outcome. {positives} of them are “{positive}”. The task is to predict the outcome from the scores.</source>
        <translation>共有 {rows} 行，每行有两个分数（{first} 和 {second}）和一个结果。其中 {positives} 行是“{positive}”。任务是根据分数预测结果。</translation>
    </message>
    <message>
        <source>There is no column “{name}”. The columns are: {names}.</source>
        <translation>没有“{name}”这一列。现有的列：{names}。</translation>
    </message>
    <message>
        <source>There is no lowest point to draw. Adding λ makes one.</source>
        <translation>没有最低点可画。加入 λ 就有了。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
    </message>
    <message>
        <source>There is no such key.</source>
        <translation>没有这个键。</translation>
    </message>
    <message>
        <source>There is no verdict to draw.</source>
        <translation>没有可画的结论。</translation>
    </message>
    <message>
        <source>There is no verdict.</source>
        <translation>没有结论。</translation>
    </message>
    <message>
        <source>There is only one class, “{name}”; the other rows have no outcome. A blank is never counted as a no, so fill those in.</source>
        <translation>只有“{name}”一个类别，其余各行没有结果。空白不会被当作“否”，请把它们填上。</translation>
    </message>
    <message>
        <source>There is only one class: every row is “{name}”. A boundary needs both.</source>
        <translation>只有一个类别：每一行都是“{name}”。画边界需要两个类别。</translation>
    </message>
    <message>
        <source>This .logit file is damaged, or was not saved by Logit Lab.</source>
        <translation>这个 .logit 文件已损坏，或者不是由 Logit Lab 保存的。</translation>
    </message>
    <message>
        <source>This curve’s likelihood is {likelihood}.</source>
        <translation>这条曲线的似然是 {likelihood}。</translation>
    </message>
    <message>
        <source>This file was saved by a newer Logit Lab. Update the app to open it.</source>
        <translation>这个文件由更新版本的 Logit Lab 保存。请更新应用后再打开。</translation>
    </message>
    <message>
        <source>This file’s rows with no outcome ({count:,})</source>
        <translation>本文件中没有结果的行（{count:,}）</translation>
    </message>
    <message>
        <source>This is a folder, not a file.</source>
        <translation>这是文件夹，不是文件。</translation>
    </message>
    <message>
        <source>This is a teaching model, not a way to decide real admissions.</source>
        <translation>这是教学模型，不能用来决定真实的录取。</translation>
    </message>
    <message>
        <source>This is a web page, not a table. Download the raw file, or copy the cells and paste them.</source>
        <translation>这是网页，不是表格。请下载原始文件，或复制单元格后粘贴。</translation>
    </message>
    <message>
        <source>This is not a text file or a workbook. It may be a picture or a document.</source>
        <translation>这不是文本文件或工作簿，可能是图片或文档。</translation>
    </message>
    <message>
        <source>This is the best fit. Press Play to watch a run find it.</source>
        <translation>这是最优拟合。按“播放”，看一次运行怎样找到它。</translation>
    </message>
    <message>
        <source>This lesson does not hold its data. Open the data file first, and then the lesson.</source>
        <translation>这份课程不含数据。请先打开数据文件，再打开课程。</translation>
    </message>
    <message>
        <source>This model gives the chance of {event} from {names}.</source>
        <translation>这个模型根据 {names} 给出{event}的概率。</translation>
    </message>
    <message>
        <source>This model would have {count:,} terms; the limit is {limit:,}.</source>
        <translation>这个模型将有 {count:,} 项；上限是 {limit:,}。</translation>
    </message>
    <message>
        <source>This outcome has too many values to do without a pass mark.</source>
        <translation>这个结果的取值太多，必须给出及格线。</translation>
    </message>
    <message>
        <source>This page adds one cross, deep among the dots. A confident mistake is very costly, so the whole model softens. Drag that cross around, and watch the line and the best cost, now {best_cost}.</source>
        <translation>本页在圆点深处加了一个叉号。自信的错误代价极高，所以整个模型变得缓和。拖动这个叉号，观察直线和最低代价（现在是 {best_cost}）。</translation>
    </message>
    <message>
        <source>This row has more cells than the others.</source>
        <translation>这一行的单元格比其他行多。</translation>
    </message>
    <message>
        <source>This row starts with #, which marks a comment.</source>
        <translation>这一行以 # 开头，被视为注释。</translation>
    </message>
    <message>
        <source>This row sums up the others.</source>
        <translation>这一行是其他行的汇总。</translation>
    </message>
    <message>
        <source>This step</source>
        <translation>这一步</translation>
    </message>
    <message>
        <source>This value and any above it count as yes</source>
        <translation>这个值及以上算“是”</translation>
    </message>
    <message>
        <source>This would be larger than {limit} MB and could not be opened again. Clear some runs first.</source>
        <translation>文件将超过 {limit} MB，之后无法再打开。请先清除一些运行。</translation>
    </message>
    <message>
        <source>This would do:</source>
        <translation>这样就可以：</translation>
    </message>
    <message>
        <source>This {kind} file cannot be read: {reason}.</source>
        <translation>无法读取这个 {kind} 文件：{reason}。</translation>
    </message>
    <message>
        <source>This θ</source>
        <translation>这个 θ</translation>
    </message>
    <message>
        <source>Those who took more help. Follow any level line to the right, and the crosses turn into dots.</source>
        <translation>补课较多的那些。沿任何一条水平线向右看，叉号都会变成圆点。</translation>
    </message>
    <message>
        <source>Three predictors</source>
        <translation>三个预测变量</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>阈值</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>用时</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>时间轴</translation>
    </message>
    <message>
        <source>Too clean</source>
        <translation>过于干净</translation>
    </message>
    <message>
        <source>Too large</source>
        <translation>太大</translation>
    </message>
    <message>
        <source>Too small</source>
        <translation>太小</translation>
    </message>
    <message>
        <source>Too sure</source>
        <translation>过于自信</translation>
    </message>
    <message>
        <source>Total {cost}</source>
        <translation>合计 {cost}</translation>
    </message>
    <message>
        <source>Traditional Chinese</source>
        <translation>繁体中文</translation>
    </message>
    <message>
        <source>Train on the other rows, and test on these</source>
        <translation>用其余的行训练，用这些行测试</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>训练</translation>
    </message>
    <message>
        <source>Training rows</source>
        <translation>训练数据</translation>
    </message>
    <message>
        <source>Treat as a category</source>
        <translation>当作类别变量</translation>
    </message>
    <message>
        <source>Treat as a number</source>
        <translation>当作数值</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>真阴性</translation>
    </message>
    <message>
        <source>True positive rate</source>
        <translation>真阳性率</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真阳性</translation>
    </message>
    <message>
        <source>Try again</source>
        <translation>重试</translation>
    </message>
    <message>
        <source>Try another encoding if the letters look wrong</source>
        <translation>如果出现乱码，请换一种编码</translation>
    </message>
    <message>
        <source>Try every degree</source>
        <translation>每个次数都试试</translation>
    </message>
    <message>
        <source>Try least squares</source>
        <translation>试试最小二乘</translation>
    </message>
    <message>
        <source>Trying each degree…</source>
        <translation>正在尝试每个次数…</translation>
    </message>
    <message>
        <source>Trying each λ…</source>
        <translation>正在尝试每个 λ…</translation>
    </message>
    <message>
        <source>Tune degree</source>
        <translation>调节次数</translation>
    </message>
    <message>
        <source>Tune λ</source>
        <translation>调节 λ</translation>
    </message>
    <message>
        <source>Tuning</source>
        <translation>调参</translation>
    </message>
    <message>
        <source>Turkish</source>
        <translation>土耳其文</translation>
    </message>
    <message>
        <source>Two kinds of mistake</source>
        <translation>两种错误</translation>
    </message>
    <message>
        <source>Two numbers</source>
        <translation>两个数</translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation>两条路径</translation>
    </message>
    <message>
        <source>Type a chance from 0.1% to 99.9%.</source>
        <translation>请输入 0.1% 到 99.9% 之间的概率。</translation>
    </message>
    <message>
        <source>Type a guess, then press Enter</source>
        <translation>输入猜测，然后按回车键</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>Type your own θ</source>
        <translation>输入你自己的 θ</translation>
    </message>
    <message>
        <source>Undo</source>
        <translation>撤销</translation>
    </message>
    <message>
        <source>Unfinished: the limit of {steps:,} steps came {gap} above the best cost.</source>
        <translation>未完成：达到 {steps:,} 步的上限时，仍比最低代价高 {gap}。</translation>
    </message>
    <message>
        <source>Unicode</source>
        <translation>统一码</translation>
    </message>
    <message>
        <source>Unit of the odds ratio</source>
        <translation>几率比的单位</translation>
    </message>
    <message>
        <source>Units of θ</source>
        <translation>θ 的单位</translation>
    </message>
    <message>
        <source>Unpin</source>
        <translation>取消固定</translation>
    </message>
    <message>
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Use Newton</source>
        <translation>改用牛顿法</translation>
    </message>
    <message>
        <source>Use the best value</source>
        <translation>采用最好的值</translation>
    </message>
    <message>
        <source>Use the columns in order</source>
        <translation>按顺序使用各列</translation>
    </message>
    <message>
        <source>Use them as they are</source>
        <translation>按原样使用</translation>
    </message>
    <message>
        <source>Use these columns</source>
        <translation>使用这些列</translation>
    </message>
    <message>
        <source>Use this screen</source>
        <translation>改用当前画面</translation>
    </message>
    <message>
        <source>Use {setting}</source>
        <translation>采用 {setting}</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>标准文字大小</translation>
    </message>
    <message>
        <source>Usually the miss, since a false alarm only leads to another test. So screening uses a low threshold.</source>
        <translation>通常是漏诊，因为误报只是多做一次检查。所以筛查使用较低的阈值。</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>取值</translation>
    </message>
    <message>
        <source>Values that stand for a missing one, such as 999, or Age=99 for one column</source>
        <translation>表示缺失的值，例如 999；只针对一列时写作 年龄=99</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Vietnamese</source>
        <translation>越南文</translation>
    </message>
    <message>
        <source>Was {group}</source>
        <translation>实为{group}</translation>
    </message>
    <message>
        <source>Was {verdict}</source>
        <translation>实为{verdict}</translation>
    </message>
    <message>
        <source>We cannot tell. The interval holds 1, which is no effect, but it holds large effects too. Too little evidence is not evidence of none.</source>
        <translation>无法判断。区间包含 1，即没有影响，但也包含很大的影响。证据不足，不等于证明没有影响。</translation>
    </message>
    <message>
        <source>We cross-validate every degree from 1 to 8.</source>
        <translation>我们对 1 到 8 的每个次数做交叉验证。</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>What if</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>What if?</source>
        <translation>假设</translation>
    </message>
    <message>
        <source>Why scaling matters</source>
        <translation>缩放为什么重要</translation>
    </message>
    <message>
        <source>With θ = 0 every z is 0, so every probability is ½. Each row then costs −log ½, and the mean cost is {cost}. Training is the search for the θ with the lowest cost.</source>
        <translation>θ = 0 时每个 z 都是 0，所以每个概率都是 ½。这时每一行的代价是 −log ½，平均代价为 {cost}。训练就是寻找代价最低的 θ。</translation>
    </message>
    <message>
        <source>With λ or separation there is no nested test, and AIC misleads: go by the cross-validated cost.</source>
        <translation>有 λ 或数据可分时没有嵌套检验，AIC 也会误导：请以交叉验证的代价为准。</translation>
    </message>
    <message>
        <source>Without it, the classes can be separated.</source>
        <translation>去掉它之后，两类可以完全分开。</translation>
    </message>
    <message>
        <source>Without it, {term} goes from {before} to {after}.</source>
        <translation>去掉它之后，{term} 从 {before} 变为 {after}。</translation>
    </message>
    <message>
        <source>Without row {number}</source>
        <translation>去掉第 {number} 行</translation>
    </message>
    <message>
        <source>Without the answers…</source>
        <translation>不含答案…</translation>
    </message>
    <message>
        <source>Write a lesson</source>
        <translation>编写课程</translation>
    </message>
    <message>
        <source>Write the weights as w and b, or as θ</source>
        <translation>把权重写作 w 和 b，或写作 θ</translation>
    </message>
    <message>
        <source>Write w and b</source>
        <translation>写作 w 和 b</translation>
    </message>
    <message>
        <source>Wrong side</source>
        <translation>判错</translation>
    </message>
    <message>
        <source>Wrong yes</source>
        <translation>误判为是</translation>
    </message>
    <message>
        <source>Yes: {values} ({count:,})</source>
        <translation>是：{values}（{count:,}）</translation>
    </message>
    <message>
        <source>You averaged an m×m array, which NumPy broadcast from a column and a row: give h and y one shape.</source>
        <translation>你对一个 m×m 数组求了平均，它是 NumPy 由一列和一行广播而来的：请让 h 和 y 形状一致。</translation>
    </message>
    <message>
        <source>You changed {what}. These words are about the page as it was.</source>
        <translation>你改变了{what}。这些文字说的是本页原来的样子。</translation>
    </message>
    <message>
        <source>You did not divide λ’s penalty by m.</source>
        <translation>你没有把 λ 的惩罚除以 m。</translation>
    </message>
    <message>
        <source>You divided by 2m, as in linear regression, where m is right.</source>
        <translation>你像线性回归那样除以了 2m，这里应除以 m。</translation>
    </message>
    <message>
        <source>You guessed {guess}.</source>
        <translation>你猜的是 {guess}。</translation>
    </message>
    <message>
        <source>You have the wrong sign on one of the two logs: both y·log h and (1 − y)·log(1 − h) are subtracted.</source>
        <translation>两个对数中有一个符号错了：y·log h 和 (1 − y)·log(1 − h) 都应减去。</translation>
    </message>
    <message>
        <source>You left out the intercept: X needs a first column of ones, for θ₀.</source>
        <translation>你漏掉了截距：X 的第一列应全为 1，对应 θ₀。</translation>
    </message>
    <message>
        <source>You left out the sigmoid, and used z = Xθ itself as h.</source>
        <translation>你漏掉了 S 形函数，直接把 z = Xθ 当作 h。</translation>
    </message>
    <message>
        <source>You left out λ’s penalty.</source>
        <translation>你漏掉了 λ 的惩罚。</translation>
    </message>
    <message>
        <source>You left the predictors unscaled, but this θ is for the scaled ones.</source>
        <translation>你没有缩放预测变量，但这个 θ 对应的是缩放后的变量。</translation>
    </message>
    <message>
        <source>You penalised the intercept: λ’s sum starts at θ₁, not θ₀.</source>
        <translation>你惩罚了截距：λ 的求和应从 θ₁ 开始，而不是 θ₀。</translation>
    </message>
    <message>
        <source>You scaled the predictors by the sample standard deviation (m − 1), as pandas and Octave do.</source>
        <translation>你像 pandas 和 Octave 那样，用样本标准差（m − 1）缩放了预测变量。</translation>
    </message>
    <message>
        <source>You scaled the predictors, but this θ is for the unscaled ones, in the file’s units.</source>
        <translation>你缩放了预测变量，但这个 θ 对应的是未缩放的变量，用的是文件的单位。</translation>
    </message>
    <message>
        <source>You summed an m×m array, which NumPy broadcast from a column and a row: give h and y one shape.</source>
        <translation>你对一个 m×m 数组求了和，它是 NumPy 由一列和一行广播而来的：请让 h 和 y 形状一致。</translation>
    </message>
    <message>
        <source>You swapped the classes: y and 1 − y have changed places.</source>
        <translation>你把两类弄反了：y 和 1 − y 互换了位置。</translation>
    </message>
    <message>
        <source>You took one step too many, or one too few.</source>
        <translation>你多走或少走了一步。</translation>
    </message>
    <message>
        <source>You took the log to base 10, where the cost needs the natural log.</source>
        <translation>你用了以 10 为底的对数，而代价需要自然对数。</translation>
    </message>
    <message>
        <source>You took the log to base 2, where the cost needs the natural log.</source>
        <translation>你用了以 2 为底的对数，而代价需要自然对数。</translation>
    </message>
    <message>
        <source>You took the sum over the rows for their mean: divide by m.</source>
        <translation>你把各行的总和当成了平均值：应除以 m。</translation>
    </message>
    <message>
        <source>You updated the weights one at a time: work out the whole gradient first, then move them all.</source>
        <translation>你逐个更新了权重：应先算出完整的梯度，再同时更新所有权重。</translation>
    </message>
    <message>
        <source>You used linear regression’s cost, the squared error of Xθ with no sigmoid.</source>
        <translation>你用了线性回归的代价，即不经 S 形函数的 Xθ 的平方误差。</translation>
    </message>
    <message>
        <source>You used the squared error (h − y)², where logistic regression uses the log loss.</source>
        <translation>你用了平方误差 (h − y)²，而逻辑回归用的是对数损失。</translation>
    </message>
    <message>
        <source>Your answer</source>
        <translation>你的答案</translation>
    </message>
    <message>
        <source>Your cost or gradient at θ, or your θ after some steps of gradient descent</source>
        <translation>你在 θ 处算出的代价或梯度，或梯度下降若干步之后的 θ</translation>
    </message>
    <message>
        <source>Your edits are not protected against a crash. {reason}</source>
        <translation>万一程序崩溃，你的修改将无法恢复。{reason}</translation>
    </message>
    <message>
        <source>Your guess</source>
        <translation>你的猜测</translation>
    </message>
    <message>
        <source>Your h rounded to exactly 0 or 1, and log 0 made the cost NaN or infinite: use logaddexp(0, z) − y·z.</source>
        <translation>你的 h 被舍入成 0 或 1，log 0 使代价成为 NaN 或无穷大：请用 logaddexp(0, z) − y·z。</translation>
    </message>
    <message>
        <source>Your last θ</source>
        <translation>你最后的 θ</translation>
    </message>
    <message>
        <source>Your learning rate</source>
        <translation>你的学习率</translation>
    </message>
    <message>
        <source>Your penalty is half its size: the cost has λ/2m, but the gradient λ/m.</source>
        <translation>你的惩罚小了一半：代价中是 λ/2m，但梯度中是 λ/m。</translation>
    </message>
    <message>
        <source>Your penalty is twice too large: the cost has λ/2m, not λ/m, and the gradient λ/m.</source>
        <translation>你的惩罚大了一倍：代价中是 λ/2m 而不是 λ/m，梯度中才是 λ/m。</translation>
    </message>
    <message>
        <source>Your sigmoid has the wrong sign: it is 1/(1 + exp(−z)).</source>
        <translation>你的 S 形函数符号错了：应为 1/(1 + exp(−z))。</translation>
    </message>
    <message>
        <source>Your sign is reversed: the cost needs its leading minus, and the gradient has h − y, not y − h.</source>
        <translation>你的符号反了：代价前面要有负号，梯度中是 h − y，而不是 y − h。</translation>
    </message>
    <message>
        <source>Your turn</source>
        <translation>轮到你了</translation>
    </message>
    <message>
        <source>Your θ</source>
        <translation>你的 θ</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>a line of numbers for each row</source>
        <translation>每行数据写成一行数字</translation>
    </message>
    <message>
        <source>a number</source>
        <translation>一个数字</translation>
    </message>
    <message>
        <source>a number between 0 and 1</source>
        <translation>0 与 1 之间的数</translation>
    </message>
    <message>
        <source>a whole number, 0 or more</source>
        <translation>不小于 0 的整数</translation>
    </message>
    <message>
        <source>a wrong no</source>
        <translation>误判为否</translation>
    </message>
    <message>
        <source>about {count:,} expected to be “{group}”</source>
        <translation>预计约 {count:,} 人“{group}”</translation>
    </message>
    <message>
        <source>about {count:,} of the {scored:,} scored expected to be “{group}”</source>
        <translation>已判定的 {scored:,} 人中，预计约 {count:,} 人“{group}”</translation>
    </message>
    <message>
        <source>against {level}</source>
        <translation>对照 {level}</translation>
    </message>
    <message>
        <source>always the same</source>
        <translation>全部相同</translation>
    </message>
    <message>
        <source>an identifier</source>
        <translation>编号</translation>
    </message>
    <message>
        <source>at θ =</source>
        <translation>当 θ =</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>being admitted</source>
        <translation>被录取</translation>
    </message>
    <message>
        <source>best possible {cost}</source>
        <translation>最低可达 {cost}</translation>
    </message>
    <message>
        <source>bookkeeping</source>
        <translation>管理信息</translation>
    </message>
    <message>
        <source>chance of {event}</source>
        <translation>{event}的概率</translation>
    </message>
    <message>
        <source>close call</source>
        <translation>难下定论</translation>
    </message>
    <message>
        <source>converged</source>
        <translation>已收敛</translation>
    </message>
    <message>
        <source>cost {cost}, accuracy {accuracy}</source>
        <translation>代价 {cost}，准确率 {accuracy}</translation>
    </message>
    <message>
        <source>degree {degree}</source>
        <translation>{degree} 次</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>each {unit} more of {name}</source>
        <translation>{name} 每增加 {unit}</translation>
    </message>
    <message>
        <source>empty</source>
        <translation>空</translation>
    </message>
    <message>
        <source>failures</source>
        <translation>失败数</translation>
    </message>
    <message>
        <source>from</source>
        <translation>依据</translation>
    </message>
    <message>
        <source>from 1 to 200 [[pages]]</source>
        <translation>1 到 200 个 [[pages]]</translation>
    </message>
    <message>
        <source>from θ =</source>
        <translation>起点 θ =</translation>
    </message>
    <message>
        <source>g is the gradient’s running mean, and s its root mean square.</source>
        <translation>g 是梯度的滑动平均，s 是它的均方根。</translation>
    </message>
    <message>
        <source>hidden</source>
        <translation>已隐藏</translation>
    </message>
    <message>
        <source>it is read-only or is not a file</source>
        <translation>它是只读的，或者不是文件</translation>
    </message>
    <message>
        <source>no interval: λ &gt; 0</source>
        <translation>无区间：λ &gt; 0</translation>
    </message>
    <message>
        <source>none</source>
        <translation>无</translation>
    </message>
    <message>
        <source>none will do</source>
        <translation>无法达到</translation>
    </message>
    <message>
        <source>none: separable</source>
        <translation>无：可分</translation>
    </message>
    <message>
        <source>none: λ &gt; 0</source>
        <translation>无：λ &gt; 0</translation>
    </message>
    <message>
        <source>oscillating</source>
        <translation>振荡</translation>
    </message>
    <message>
        <source>own start</source>
        <translation>自选起点</translation>
    </message>
    <message>
        <source>p is the chance of {event}, and σ(z) = 1 / (1 + exp(−z)).</source>
        <translation>p 是{event}的概率，σ(z) = 1 / (1 + exp(−z))。</translation>
    </message>
    <message>
        <source>people</source>
        <translation>人数</translation>
    </message>
    <message>
        <source>predicts {yes}</source>
        <translation>预测 {yes}</translation>
    </message>
    <message>
        <source>scaled</source>
        <translation>已缩放</translation>
    </message>
    <message>
        <source>separable</source>
        <translation>可分</translation>
    </message>
    <message>
        <source>stalled</source>
        <translation>停滞</translation>
    </message>
    <message>
        <source>stopped</source>
        <translation>已停止</translation>
    </message>
    <message>
        <source>unfinished</source>
        <translation>未完成</translation>
    </message>
    <message>
        <source>unscaled</source>
        <translation>未缩放</translation>
    </message>
    <message>
        <source>yes</source>
        <translation>是</translation>
    </message>
    <message>
        <source>yes from {mark} up</source>
        <translation>{mark} 及以上为“是”</translation>
    </message>
    <message>
        <source>{aim} is not reached, whatever {name} is.</source>
        <translation>无论 {name} 取何值，都达不到 {aim}。</translation>
    </message>
    <message>
        <source>{aim} is reached, whatever {name} is.</source>
        <translation>无论 {name} 取何值，都能达到 {aim}。</translation>
    </message>
    <message>
        <source>{answer}: the best guess, which is shown below</source>
        <translation>{answer}：最可能的读法，如下所示</translation>
    </message>
    <message>
        <source>{chance}, as each changes alone</source>
        <translation>{chance}，每次只改变一项</translation>
    </message>
    <message>
        <source>{count:,} below {threshold}</source>
        <translation>{count:,} 人低于 {threshold}</translation>
    </message>
    <message>
        <source>{count:,} in all</source>
        <translation>共 {count:,} 人</translation>
    </message>
    <message>
        <source>{count:,} lines ({lines}): {reason}</source>
        <translation>{count:,} 行（{lines}）：{reason}</translation>
    </message>
    <message>
        <source>{count:,} missing</source>
        <translation>缺失 {count:,} 个</translation>
    </message>
    <message>
        <source>{count:,} set aside</source>
        <translation>搁置 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} set aside: no {names}</source>
        <translation>搁置 {count:,} 行：缺少 {names}</translation>
    </message>
    <message>
        <source>{count:,} shown</source>
        <translation>显示 {count:,} 行</translation>
    </message>
    <message>
        <source>{count:,} to check</source>
        <translation>{count:,} 人待核对</translation>
    </message>
    <message>
        <source>{count:,} values</source>
        <translation>{count:,} 个取值</translation>
    </message>
    <message>
        <source>{count} more</source>
        <translation>另外 {count} 个</translation>
    </message>
    <message>
        <source>{count} more terms</source>
        <translation>另外 {count} 项</translation>
    </message>
    <message>
        <source>{event}? No</source>
        <translation>{event}？否</translation>
    </message>
    <message>
        <source>{event}? Yes</source>
        <translation>{event}？是</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{low} to {high}; mean {mean}</source>
        <translation>{low} 至 {high}；均值 {mean}</translation>
    </message>
    <message>
        <source>{method}, step {step:,}</source>
        <translation>{method}，第 {step:,} 步</translation>
    </message>
    <message>
        <source>{name} (against {level})</source>
        <translation>{name}（对照 {level}）</translation>
    </message>
    <message>
        <source>{name} (category)</source>
        <translation>{name}（类别）</translation>
    </message>
    <message>
        <source>{name} = {level} rather than {reference}</source>
        <translation>{name} 为 {level} 而非 {reference} 时</translation>
    </message>
    <message>
        <source>{name} acts through several terms. Together, from {start} to {end}, they multiply the odds of {event} by {ratio}.</source>
        <translation>{name} 通过多项起作用。从 {start} 到 {end}，它们合起来使{event}的几率乘以 {ratio}。</translation>
    </message>
    <message>
        <source>{name} could drop to {mark} with the same verdict.</source>
        <translation>{name} 降到 {mark}，结论仍不变。</translation>
    </message>
    <message>
        <source>{name} could rise to {mark} with the same verdict.</source>
        <translation>{name} 升到 {mark}，结论仍不变。</translation>
    </message>
    <message>
        <source>{name} is magnified {factor}×; the valley is really thinner</source>
        <translation>{name} 轴放大了 {factor} 倍，山谷实际上更窄</translation>
    </message>
    <message>
        <source>{name} is missing.</source>
        <translation>缺少{name}。</translation>
    </message>
    <message>
        <source>{name} is only just enough for this verdict.</source>
        <translation>{name} 刚好够得到这一结论。</translation>
    </message>
    <message>
        <source>{name} needed</source>
        <translation>所需{name}</translation>
    </message>
    <message>
        <source>{name} needed for {aim}</source>
        <translation>达到 {aim} 所需的{name}</translation>
    </message>
    <message>
        <source>{name} needed for {aim}: at least {mark}.</source>
        <translation>达到 {aim} 所需的 {name}：至少 {mark}。</translation>
    </message>
    <message>
        <source>{name} needed for {aim}: at most {mark}.</source>
        <translation>达到 {aim} 所需的 {name}：至多 {mark}。</translation>
    </message>
    <message>
        <source>{name} needed for {aim}: {mark}, for example.</source>
        <translation>达到 {aim} 所需的 {name}：例如 {mark}。</translation>
    </message>
    <message>
        <source>{name} · {rows:,} rows</source>
        <translation>{name} · {rows:,} 行</translation>
    </message>
    <message>
        <source>{rows:,} rows were used, which count {yes:,} “{positive}” and {no:,} “{negative}”.</source>
        <translation>使用了 {rows:,} 行，共计 {yes:,} 个“{positive}”、{no:,} 个“{negative}”。</translation>
    </message>
    <message>
        <source>{shown:,} of {rows:,} rows drawn; the figures use all</source>
        <translation>画出了 {rows:,} 行中的 {shown:,} 行；数字按全部行计算</translation>
    </message>
    <message>
        <source>{shown} of {count} predictors</source>
        <translation>{count} 个预测变量中的 {shown} 个</translation>
    </message>
    <message>
        <source>{term} only repeats earlier terms in these rows, so it is left out.</source>
        <translation>在这些行中，{term} 只是重复了前面的项，因此被略去。</translation>
    </message>
    <message>
        <source>{threshold} at {value}</source>
        <translation>{value} 处为 {threshold}</translation>
    </message>
    <message>
        <source>{value} means yes</source>
        <translation>{value} 表示“是”</translation>
    </message>
    <message>
        <source>{who} ({group}): {values}.</source>
        <translation>{who}（{group}）：{values}。</translation>
    </message>
    <message>
        <source>{yes} is yes · {no} is no</source>
        <translation>{yes} 为是 · {no} 为否</translation>
    </message>
    <message>
        <source>α sets the length of each step. At α = {alpha} the cost falls, but so slowly that after {steps} steps it is still {final_cost}. The best possible is {best_cost}.</source>
        <translation>α 决定每一步的长短。α = {alpha} 时代价在下降，但太慢了，{steps} 步后仍有 {final_cost}，而最低可达 {best_cost}。</translation>
    </message>
    <message>
        <source>θ needs {count} numbers, the intercept first.</source>
        <translation>θ 需要 {count} 个数，截距在最前。</translation>
    </message>
    <message>
        <source>θ’s units</source>
        <translation>θ 的单位</translation>
    </message>
    <message>
        <source>λ (simpler →)</source>
        <translation>λ（更简单 →）</translation>
    </message>
    <message>
        <source>λ = {lam}, on the weights of the scaled predictors.</source>
        <translation>λ = {lam}，作用于缩放后预测变量的权重。</translation>
    </message>
    <message>
        <source>λ = {value}, never on the intercept</source>
        <translation>λ = {value}，从不作用于截距</translation>
    </message>
    <message>
        <source>λ charges for large weights, so growing θ stops paying. There is a best fit again, at a cost of {best_cost}, and it admits some doubt near the line.</source>
        <translation>λ 对大权重收取代价，继续增大 θ 就不划算了。于是又有了最优拟合，代价为 {best_cost}，它在直线附近会保留一些疑虑。</translation>
    </message>
    <message>
        <source>λ ends the chase</source>
        <translation>λ 终结追逐</translation>
    </message>
    <message>
        <source>λ must be a number from 0 to 1e12.</source>
        <translation>λ 必须是 0 到 1e12 之间的数。</translation>
    </message>
    <message>
        <source>λ smooths it</source>
        <translation>λ 使它平滑</translation>
    </message>
    <message>
        <source>“{column}” holds the spreadsheet error {text}</source>
        <translation>“{column}”中是电子表格错误 {text}</translation>
    </message>
    <message>
        <source>“{column}” is missing.</source>
        <translation>“{column}”缺失。</translation>
    </message>
    <message>
        <source>“{column}” is {text}, which is more than the size of its group.</source>
        <translation>“{column}”是 {text}，超过了该组的人数。</translation>
    </message>
    <message>
        <source>“{column}” is “{text}”, which counts as neither yes nor no.</source>
        <translation>“{column}”是“{text}”，既不算“是”也不算“否”。</translation>
    </message>
    <message>
        <source>“{column}” is “{text}”, which is none of its usual values.</source>
        <translation>“{column}”是“{text}”，不是它通常的取值。</translation>
    </message>
    <message>
        <source>“{column}” is “{text}”, which is not a usable number.</source>
        <translation>“{column}”是“{text}”，不是可用的数字。</translation>
    </message>
    <message>
        <source>“{name}” has this model’s predictors, but no “{outcome}”.</source>
        <translation>“{name}”有这个模型的预测变量，但没有“{outcome}”。</translation>
    </message>
    <message>
        <source>“{name}” is a source file, which is never changed. Choose another name.</source>
        <translation>“{name}”是源文件，不会被改动。请换一个文件名。</translation>
    </message>
    <message>
        <source>“{name}” was not opened. {reason}</source>
        <translation>未能打开“{name}”。{reason}</translation>
    </message>
    <message>
        <source>“{name}” was not saved, because another window or program has changed it.</source>
        <translation>“{name}”未保存，因为另一个窗口或程序已更改了它。</translation>
    </message>
    <message>
        <source>“{name}” was not saved, because the saving was stopped.</source>
        <translation>“{name}”未保存，因为保存被停止了。</translation>
    </message>
    <message>
        <source>“{name}” was not saved. {reason}</source>
        <translation>“{name}”未保存。{reason}</translation>
    </message>
    <message>
        <source>“{name}” was not written. If it is open in Excel or another program, close it there first.</source>
        <translation>“{name}”未能写入。如果它正在 Excel 或其他程序中打开，请先在那里关闭它。</translation>
    </message>
    <message>
        <source>“{name}” was not written: {reason}.</source>
        <translation>未能写入“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{text}” is not a number.</source>
        <translation>“{text}”不是数字。</translation>
    </message>
    <message>
        <source>“{text}” is too large.</source>
        <translation>“{text}”太大了。</translation>
    </message>
</context>
</TS>
