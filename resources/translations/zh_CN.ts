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
        <source>+ is the optimum, and the arrow is −gradient. Click to start there.</source>
        <translation>+ 是最优点，箭头是负梯度。点击任意位置即可从那里出发。</translation>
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
        <source>95% interval {low} to {high}</source>
        <translation>95% 区间 {low} 至 {high}</translation>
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
        <source>A larger α does not help</source>
        <translation>加大 α 也无济于事</translation>
    </message>
    <message>
        <source>A line can split these classes with no mistake. Doubling θ then keeps the line and lowers the cost, so there is no best θ. The shading sharpens for as long as you let it run.</source>
        <translation>一条直线就能把这两类毫无差错地分开。此时把 θ 加倍，直线不变而代价更低，所以不存在最优的 θ。只要一直运行，底色就会越来越分明。</translation>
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
        <source>A score is missing or is not a number.</source>
        <translation>有分数缺失或不是数字。</translation>
    </message>
    <message>
        <source>A sheet reaches out to cell {cell}, past the limit of {limit:,} cells. Copy the table to a new workbook.</source>
        <translation>有工作表一直延伸到单元格 {cell}，超过了 {limit:,} 个单元格的上限。请把表格复制到新的工作簿中。</translation>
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
        <source>Accuracy {accuracy}; majority alone {baseline}</source>
        <translation>准确率 {accuracy}；只猜多数类 {baseline}</translation>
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
        <source>Admitting from a probability of {threshold} moves the boundary, with no new training. Recall rises to {recall}, and precision falls to {precision}.</source>
        <translation>把录取的概率门槛改为 {threshold}，无需重新训练，边界就会移动。召回率升到 {recall}，精确率降到 {precision}。</translation>
    </message>
    <message>
        <source>After</source>
        <translation>更新后</translation>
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
        <source>All seven methods end at the same cost, {best_cost}, because the bowl has only one bottom. The three that use curvature need the fewest steps. Click a row to follow that run.</source>
        <translation>七种方法最终的代价都是 {best_cost}，因为碗只有一个底。利用曲率的三种方法步数最少。点击一行即可跟踪那次运行。</translation>
    </message>
    <message>
        <source>An outlier, and separable data</source>
        <translation>离群点与可分数据</translation>
    </message>
    <message>
        <source>Applicant</source>
        <translation>申请人</translation>
    </message>
    <message>
        <source>Applicants</source>
        <translation>申请人名单</translation>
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
        <source>At least a pass mark</source>
        <translation>达到及格线</translation>
    </message>
    <message>
        <source>At step {step:,}, the run says {probability}.</source>
        <translation>第 {step:,} 步时，本次运行给出 {probability}。</translation>
    </message>
    <message>
        <source>At α = {alpha} each step jumps right across the valley and lands on the other side. The cost goes up as often as down, and never settles.</source>
        <translation>α = {alpha} 时，每一步都跳过整个山谷，落到另一侧。代价忽升忽降，始终稳定不下来。</translation>
    </message>
    <message>
        <source>At α = {alpha} the same method arrives in {steps} steps. It slows down by itself near the bottom, because the gradient shrinks there.</source>
        <translation>α = {alpha} 时，同样的方法 {steps} 步就到达了。接近谷底时梯度变小，它会自动慢下来。</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>后退</translation>
    </message>
    <message>
        <source>Before</source>
        <translation>更新前</translation>
    </message>
    <message>
        <source>Best fit</source>
        <translation>最优拟合</translation>
    </message>
    <message>
        <source>Boundary</source>
        <translation>决策边界</translation>
    </message>
    <message>
        <source>Breast cancer (Wisconsin, CC BY 4.0)</source>
        <translation>乳腺癌（威斯康星，CC BY 4.0）</translation>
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
        <source>Choose columns: {name}</source>
        <translation>选择列：{name}</translation>
    </message>
    <message>
        <source>Choose columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Choose the outcome from: {names}.</source>
        <translation>请从以下各列中选择结果：{names}。</translation>
    </message>
    <message>
        <source>Choose the two scores from: {names}.</source>
        <translation>请从以下各列中选择两个分数：{names}。</translation>
    </message>
    <message>
        <source>Choosing a learning rate</source>
        <translation>选择学习率</translation>
    </message>
    <message>
        <source>Clear</source>
        <translation>清除</translation>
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
        <source>Columns…</source>
        <translation>选择列…</translation>
    </message>
    <message>
        <source>Comma: 1.234,5</source>
        <translation>逗号：1.234,5</translation>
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
        <source>Copy the arithmetic</source>
        <translation>复制计算过程</translation>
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
        <source>Cost {before} → {after}</source>
        <translation>代价 {before} → {after}</translation>
    </message>
    <message>
        <source>Cost {cost}; the best possible is {best}</source>
        <translation>代价 {cost}；最低可达 {best}</translation>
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
        <source>Data and boundary</source>
        <translation>数据与边界</translation>
    </message>
    <message>
        <source>Decide a list</source>
        <translation>判定名单</translation>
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
        <source>Decimal mark</source>
        <translation>小数点</translation>
    </message>
    <message>
        <source>Degree</source>
        <translation>次数</translation>
    </message>
    <message>
        <source>Degree 2</source>
        <translation>二次</translation>
    </message>
    <message>
        <source>Degree 6</source>
        <translation>六次</translation>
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
        <source>Drag the threshold, and the dot travels along the ROC curve. The curve belongs to the model. Where to stand on it depends on which mistake costs you more.</source>
        <translation>拖动阈值，圆点就沿 ROC 曲线移动。曲线由模型决定；站在曲线的哪一处，则取决于哪种错误对你更要紧。</translation>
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
        <source>Each row is one point: a dot for “{positive}” and a cross for “{negative}”. Where would you draw a line between them? Hover over a point to read its row.</source>
        <translation>每一行是一个点：圆点表示“{positive}”，叉号表示“{negative}”。你会在哪里画一条线把它们分开？把鼠标停在点上可查看该行。</translation>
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
        <source>Evaluations</source>
        <translation>求值次数</translation>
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
        <source>Every student on the curve</source>
        <translation>每名学生在曲线上的位置</translation>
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
        <source>Export a Python script…</source>
        <translation>导出 Python 脚本…</translation>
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
        <source>Extrapolation</source>
        <translation>外推</translation>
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
        <source>Faster</source>
        <translation>加快</translation>
    </message>
    <message>
        <source>Finding the best fit…</source>
        <translation>正在求最优拟合…</translation>
    </message>
    <message>
        <source>First score</source>
        <translation>第一个分数</translation>
    </message>
    <message>
        <source>Follow the system</source>
        <translation>跟随系统</translation>
    </message>
    <message>
        <source>For the file’s units, divide θ₁ and θ₂ by their deviations, then take each × its mean from θ₀.</source>
        <translation>换算成文件单位：先把 θ₁、θ₂ 除以各自的标准差，再从 θ₀ 中减去它们与各自均值的乘积。</translation>
    </message>
    <message>
        <source>Gap to best</source>
        <translation>与最优的差距</translation>
    </message>
    <message>
        <source>Gap to best, log scale</source>
        <translation>与最优的差距（对数）</translation>
    </message>
    <message>
        <source>Give either a positive class or a pass mark, not both.</source>
        <translation>正类和及格线只能指定其一。</translation>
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
        <source>Heavy overlap (simulated)</source>
        <translation>严重重叠（模拟）</translation>
    </message>
    <message>
        <source>Here are five rates, each ten times the last. A good recipe is to try such a series, and keep the largest rate that still converges.</source>
        <translation>这里有五个学习率，每个是前一个的十倍。一个好办法就是这样试一组，然后选仍能收敛的最大值。</translation>
    </message>
    <message>
        <source>Hold out 30% for testing</source>
        <translation>留出 30% 用于测试</translation>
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
        <source>Imbalanced (simulated)</source>
        <translation>类别不平衡（模拟）</translation>
    </message>
    <message>
        <source>In the file’s units, the intercept first</source>
        <translation>使用文件的单位，截距在最前</translation>
    </message>
    <message>
        <source>In the file’s units, θ after = ({theta})</source>
        <translation>按文件单位，更新后 θ = ({theta})</translation>
    </message>
    <message>
        <source>Intercept</source>
        <translation>截距</translation>
    </message>
    <message>
        <source>Is {mark}</source>
        <translation>实际 {mark}</translation>
    </message>
    <message>
        <source>It straddles the threshold, so this is a close call.</source>
        <translation>区间跨过了阈值，所以难下定论。</translation>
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
        <source>L-BFGS-B</source>
        <translation>L-BFGS-B</translation>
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
        <source>Learning rate α</source>
        <translation>学习率 α</translation>
    </message>
    <message>
        <source>Leave the lesson</source>
        <translation>退出课程</translation>
    </message>
    <message>
        <source>Left</source>
        <translation>向左</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>浅色</translation>
    </message>
    <message>
        <source>Light up</source>
        <translation>高亮显示</translation>
    </message>
    <message>
        <source>Line</source>
        <translation>行号</translation>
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
        <source>List the lines that were not used</source>
        <translation>列出未使用的行</translation>
    </message>
    <message>
        <source>List them</source>
        <translation>查看</translation>
    </message>
    <message>
        <source>Logistic regression made visible, after exercise 2 of Andrew Ng’s Machine Learning course.</source>
        <translation>让逻辑回归看得见。取材于吴恩达《机器学习》课程的练习 2。</translation>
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
        <source>McFadden’s R² is {value}: 0 is no better than the class shares, and 1 is perfect.</source>
        <translation>McFadden R² 为 {value}：0 表示不比只看类别比例更好，1 表示完美。</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>含义</translation>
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
        <source>Misclassified</source>
        <translation>误分类</translation>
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
        <source>Move</source>
        <translation>位移</translation>
    </message>
    <message>
        <source>Move = 0.9 × the last move − α × gradient, with α = {alpha}</source>
        <translation>位移 = 0.9 × 上次位移 − α × 梯度，其中 α = {alpha}</translation>
    </message>
    <message>
        <source>Move = a Newton-like step learned from recent gradients, then a search along it</source>
        <translation>位移 = 由最近的梯度估计出的拟牛顿步，再沿该方向搜索</translation>
    </message>
    <message>
        <source>Move = an estimate of Newton’s step, then a search along it</source>
        <translation>位移 = 牛顿步的近似值，再沿该方向搜索</translation>
    </message>
    <message>
        <source>Move = −gradient ÷ curvature (the Hessian), halved until the cost falls</source>
        <translation>位移 = −梯度 ÷ 曲率（海森矩阵），不断减半直到代价下降</translation>
    </message>
    <message>
        <source>Move = −α × gradient, with α = {alpha}</source>
        <translation>位移 = −α × 梯度，其中 α = {alpha}</translation>
    </message>
    <message>
        <source>Move = −α × mean gradient ÷ its root mean square, with α = {alpha}</source>
        <translation>位移 = −α × 平均梯度 ÷ 其均方根，其中 α = {alpha}</translation>
    </message>
    <message>
        <source>Move = −α × the gradient on a random batch of rows, with α = {alpha}</source>
        <translation>位移 = −α × 随机一批数据上的梯度，其中 α = {alpha}</translation>
    </message>
    <message>
        <source>Move every run with the timeline</source>
        <translation>让所有运行都跟随时间轴</translation>
    </message>
    <message>
        <source>Multiplying the powers out gives θ in the file’s units.</source>
        <translation>把各次幂展开，即得文件单位下的 θ。</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>名称</translation>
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
        <source>Next run</source>
        <translation>下一个运行</translation>
    </message>
    <message>
        <source>Next: step 0 → 1</source>
        <translation>下一步：第 0 → 1 步</translation>
    </message>
    <message>
        <source>No column holds scores. The file needs two scores and an outcome.</source>
        <translation>没有哪一列是分数。文件需要两个分数和一个结果。</translation>
    </message>
    <message>
        <source>No interval: some terms repeat others, so the data cannot tell their weights apart.</source>
        <translation>没有区间：有些项彼此重复，数据无法区分它们的权重。</translation>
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
        <source>No row can be used.</source>
        <translation>没有可用的行。</translation>
    </message>
    <message>
        <source>No sheet “{name}” holds a table. Try: {names}.</source>
        <translation>没有名为“{name}”且含有表格的工作表。可选：{names}。</translation>
    </message>
    <message>
        <source>No straight line can enclose the dots, and the best one gets {accuracy} right. The hollow points are kept out of training, to test on.</source>
        <translation>没有哪条直线能围住这些圆点，最好的一条也只答对 {accuracy}。空心的点不参与训练，留作测试。</translation>
    </message>
    <message>
        <source>No table of numbers was found. The file needs two scores and an outcome.</source>
        <translation>没有找到数字表格。文件需要两个分数和一个结果。</translation>
    </message>
    <message>
        <source>No value of {name} in the data’s range changes the verdict.</source>
        <translation>在数据范围内，{name} 取任何值都不会改变结论。</translation>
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
        <source>Note</source>
        <translation>备注</translation>
    </message>
    <message>
        <source>Nudge the star</source>
        <translation>微调星标</translation>
    </message>
    <message>
        <source>Odds ratio</source>
        <translation>几率比</translation>
    </message>
    <message>
        <source>One cross has been added deep among the dots. A confident mistake is very costly, so the whole model softens, and the best cost is now {best_cost}. Drag that cross around and watch it pull the line.</source>
        <translation>圆点深处多了一个叉号。自信的错误代价极高，所以整个模型变得犹豫，最低代价现在是 {best_cost}。拖动这个叉号，看它怎样拉动直线。</translation>
    </message>
    <message>
        <source>One more mark on {name} multiplies the odds by {odds}.</source>
        <translation>{name} 每多一分，几率变为原来的 {odds} 倍。</translation>
    </message>
    <message>
        <source>One more unit of {name} multiplies the odds by {odds}.</source>
        <translation>{name} 每增加一个单位，几率变为原来的 {odds} 倍。</translation>
    </message>
    <message>
        <source>One outlier</source>
        <translation>一个离群点</translation>
    </message>
    <message>
        <source>One step of TNC looks at the data several times, so count evaluations instead. TNC needs {tnc_evaluations} and descent needs {descent_steps}. The log scale shows TNC gaining more digits as it gets closer.</source>
        <translation>TNC 的一步要多次查看数据，所以应改数求值次数。TNC 需要 {tnc_evaluations} 次，梯度下降需要 {descent_steps} 次。对数坐标显示，TNC 越接近终点，精度提高得越快。</translation>
    </message>
    <message>
        <source>Only {positives} of these {rows} students were admitted. The model’s {accuracy} sounds good, but refusing everyone scores {baseline}. It finds only {recall} of those who were admitted.</source>
        <translation>这 {rows} 名学生中只有 {positives} 人被录取。模型的 {accuracy} 听起来不错，但全部拒绝也能得到 {baseline}。被录取的人中，它只找出了 {recall}。</translation>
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
        <source>Open a table of scores, or saved work</source>
        <translation>打开分数表或已保存的工作</translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation>最近打开</translation>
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
        <source>Oscillating: α is so large that each step jumps across the valley.</source>
        <translation>振荡：α 太大，每一步都跳过了山谷。</translation>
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
        <source>Pass mark</source>
        <translation>及格线</translation>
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
        <source>Pasted cells</source>
        <translation>粘贴的单元格</translation>
    </message>
    <message>
        <source>Paths are at their true cost. Drag to turn.</source>
        <translation>路径画在其真实代价的高度。拖动可旋转。</translation>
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
        <source>Pin this applicant</source>
        <translation>固定这名申请人</translation>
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
        <source>Play together</source>
        <translation>同时播放</translation>
    </message>
    <message>
        <source>Plot against passes over the data instead of steps</source>
        <translation>横轴用遍历数据的次数，而不是步数</translation>
    </message>
    <message>
        <source>Plot it</source>
        <translation>画出来</translation>
    </message>
    <message>
        <source>Plot options</source>
        <translation>图表选项</translation>
    </message>
    <message>
        <source>Plot the distance from the best cost</source>
        <translation>画出与最低代价的差距</translation>
    </message>
    <message>
        <source>Point: 1,234.5</source>
        <translation>句点：1,234.5</translation>
    </message>
    <message>
        <source>Positive class</source>
        <translation>正类</translation>
    </message>
    <message>
        <source>Precision {precision} · Recall {recall}
F1 {f1} · AUC {auc}</source>
        <translation>精确率 {precision} · 召回率 {recall}
F1 {f1} · AUC {auc}</translation>
    </message>
    <message>
        <source>Predict</source>
        <translation>预测</translation>
    </message>
    <message>
        <source>Press Play to draw a run.</source>
        <translation>按“播放”绘制曲线。</translation>
    </message>
    <message>
        <source>Preview</source>
        <translation>预览</translation>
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
        <source>Progress</source>
        <translation>进度</translation>
    </message>
    <message>
        <source>Projector mode</source>
        <translation>投影模式</translation>
    </message>
    <message>
        <source>Quit</source>
        <translation>退出</translation>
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
        <source>Raising α to {alpha} only makes the steps bounce between the valley’s steep sides. The steepest direction limits α, and the flattest one sets the pace.</source>
        <translation>把 α 提高到 {alpha}，只会让步子在山谷陡峭的两壁间来回弹跳。最陡的方向限制了 α，最平的方向决定了快慢。</translation>
    </message>
    <message>
        <source>Read the data</source>
        <translation>读取数据</translation>
    </message>
    <message>
        <source>Reading the list…</source>
        <translation>正在读取名单…</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>正在读取…</translation>
    </message>
    <message>
        <source>Ready. Press Play, or Step.</source>
        <translation>已就绪。请按“播放”或“迭代”。</translation>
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
        <source>Regularisation λ</source>
        <translation>正则化 λ</translation>
    </message>
    <message>
        <source>Relabel the selected point</source>
        <translation>更改所选点的类别</translation>
    </message>
    <message>
        <source>Rename</source>
        <translation>重命名</translation>
    </message>
    <message>
        <source>Rename the columns, or swap the classes</source>
        <translation>重命名各列，或对调两个类别</translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation>重命名…</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>重来</translation>
    </message>
    <message>
        <source>Restore them</source>
        <translation>恢复</translation>
    </message>
    <message>
        <source>Results</source>
        <translation>评估</translation>
    </message>
    <message>
        <source>Right</source>
        <translation>向右</translation>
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
        <source>Run TNC</source>
        <translation>运行 TNC</translation>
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
        <source>Save the decisions…</source>
        <translation>保存判定结果…</translation>
    </message>
    <message>
        <source>Save the rows as CSV</source>
        <translation>把各行保存为 CSV</translation>
    </message>
    <message>
        <source>Save your edits to the data first?</source>
        <translation>要先保存对数据的修改吗？</translation>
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
        <source>Say which value of “{name}” is the positive class: {values}.</source>
        <translation>请指定“{name}”的哪个值是正类：{values}。</translation>
    </message>
    <message>
        <source>Says {mark}</source>
        <translation>判为 {mark}</translation>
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
        <source>Scaling gives each score a mean of 0 and a deviation of 1, and the valley becomes a bowl. Now α = {alpha} reaches the best cost, {best_cost}, in {steps} steps. The best boundary is the same either way.</source>
        <translation>缩放使每个分数的均值为 0、标准差为 1，山谷就变成了碗。现在 α = {alpha} 用 {steps} 步就达到最低代价 {best_cost}。无论是否缩放，最优边界都一样。</translation>
    </message>
    <message>
        <source>Second score</source>
        <translation>第二个分数</translation>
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
        <source>Separable: there is no finite best θ, and this run is still far from a boundary that shows it.</source>
        <translation>可分：不存在有限的最优 θ，而本次运行离能把两类分开的边界还很远。</translation>
    </message>
    <message>
        <source>Several columns are called “{name}”. Give its number instead.</source>
        <translation>有好几列都叫“{name}”。请改用列号。</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>工作表</translation>
    </message>
    <message>
        <source>Show in the application menu</source>
        <translation>在应用程序菜单中显示</translation>
    </message>
    <message>
        <source>Show the best fit</source>
        <translation>显示最优拟合</translation>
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
        <source>Skip to the end</source>
        <translation>跳到末尾</translation>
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
        <source>Something went wrong ({error}). You can carry on. The details are in {log}.</source>
        <translation>出了点问题（{error}）。你可以继续使用。详情见 {log}。</translation>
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
        <source>Standardise each score before training</source>
        <translation>训练前把每个分数标准化</translation>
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
        <source>Step limit</source>
        <translation>步数上限</translation>
    </message>
    <message>
        <source>Step {before:,} → {after:,}</source>
        <translation>第 {before:,} → {after:,} 步</translation>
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
        <source>The 95% interval runs from {low} to {high}.</source>
        <translation>95% 区间为 {low} 至 {high}。</translation>
    </message>
    <message>
        <source>The ROC curve</source>
        <translation>ROC 曲线</translation>
    </message>
    <message>
        <source>The application menu could not be changed: {reason}</source>
        <translation>无法更改应用程序菜单：{reason}</translation>
    </message>
    <message>
        <source>The best fit’s coefficients, and what they mean</source>
        <translation>最优拟合的系数及其含义</translation>
    </message>
    <message>
        <source>The best fit’s weights</source>
        <translation>最优拟合的权重</translation>
    </message>
    <message>
        <source>The class of the points that you add</source>
        <translation>新添加的点属于哪一类</translation>
    </message>
    <message>
        <source>The cost as a map, with each run’s path</source>
        <translation>代价的地形图，以及每次运行的路径</translation>
    </message>
    <message>
        <source>The cost at each step</source>
        <translation>每一步的代价</translation>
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
        <source>The cost went up: that step overshot.</source>
        <translation>代价上升了：这一步冲过了头。</translation>
    </message>
    <message>
        <source>The decimal mark must be a point or a comma.</source>
        <translation>小数点必须是句点或逗号。</translation>
    </message>
    <message>
        <source>The degree must be a whole number from 1 to {limit}.</source>
        <translation>次数必须是 1 到 {limit} 的整数。</translation>
    </message>
    <message>
        <source>The exercise, start to finish</source>
        <translation>从头到尾做练习</translation>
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
        <source>The fit was stopped. Press Restart to try again.</source>
        <translation>拟合已停止。按“重来”可再试一次。</translation>
    </message>
    <message>
        <source>The gradient</source>
        <translation>梯度</translation>
    </message>
    <message>
        <source>The gradient says how the cost changes with each weight; in the file’s units it is now {gradient}. A negative entry means that raising that weight lowers the cost. Type another θ and watch it change.</source>
        <translation>梯度说明代价如何随每个权重变化；按文件单位，它现在是 {gradient}。某一项为负，表示增大该权重会降低代价。输入别的 θ，看看它怎么变。</translation>
    </message>
    <message>
        <source>The highest power of the scores; 1 is a straight line</source>
        <translation>分数的最高次幂；1 表示直线</translation>
    </message>
    <message>
        <source>The hold-out must be a share from 0 to 0.9.</source>
        <translation>留出比例必须在 0 到 0.9 之间。</translation>
    </message>
    <message>
        <source>The learning rate must be a number above 0.</source>
        <translation>学习率必须是大于 0 的数。</translation>
    </message>
    <message>
        <source>The list needs columns named “{first}” and “{second}”, or just two columns of scores.</source>
        <translation>名单需要有名为“{first}”和“{second}”的列，或者恰好有两列分数。</translation>
    </message>
    <message>
        <source>The method must be one of {names}.</source>
        <translation>方法必须是以下之一：{names}。</translation>
    </message>
    <message>
        <source>The model gets {accuracy} of the rows right, and the ringed points are its mistakes. Always naming the larger class would get {baseline}. Click a cell of the matrix to light up its rows.</source>
        <translation>模型答对了 {accuracy} 的行，带圈的点是它答错的。总猜人数多的那一类能得到 {baseline}。点击矩阵中的一格，可点亮对应的点。</translation>
    </message>
    <message>
        <source>The model weighs the two scores into one number, z = θ₀ + θ₁x₁ + θ₂x₂. The sigmoid σ(z) turns any z into a probability, and is ½ at z = 0. The boundary is where z is 0.</source>
        <translation>模型把两个分数加权成一个数：z = θ₀ + θ₁x₁ + θ₂x₂。S 形函数 σ(z) 把任何 z 变成概率，z = 0 时等于 ½。边界就是 z 为 0 的地方。</translation>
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
        <source>The nearest point on the best boundary (◆) is ({first}, {second}).</source>
        <translation>最优边界上最近的点（◆）是 ({first}, {second})。</translation>
    </message>
    <message>
        <source>The next page of a lesson, or else the next step</source>
        <translation>课程的下一页；不在课程中时为下一步</translation>
    </message>
    <message>
        <source>The optimiser</source>
        <translation>优化方法</translation>
    </message>
    <message>
        <source>The optimiser sees scaled scores, (score − mean) ÷ deviation:</source>
        <translation>优化器看到的是缩放后的分数，即 (分数 − 均值) ÷ 标准差：</translation>
    </message>
    <message>
        <source>The other weights are held at their best values, so each path is a shadow on this plane.</source>
        <translation>其他权重固定在最优值，所以每条路径都是它在此平面上的投影。</translation>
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
        <source>The previous page of a lesson, or else the previous step</source>
        <translation>课程的上一页；不在课程中时为上一步</translation>
    </message>
    <message>
        <source>The probability from which the verdict is positive</source>
        <translation>概率达到多少就判为正类</translation>
    </message>
    <message>
        <source>The rows, and those that were set aside</source>
        <translation>各行数据，以及被搁置的行</translation>
    </message>
    <message>
        <source>The scores are not scaled, so these are the file’s own units.</source>
        <translation>分数未缩放，所以这些就是文件本身的单位。</translation>
    </message>
    <message>
        <source>The scores must be numbers.</source>
        <translation>分数必须是数字。</translation>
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
        <source>The star is a new applicant with the scores {scores}. The best fit gives a probability of {probability}, so the verdict is “{verdict}”. Drag the star across the boundary.</source>
        <translation>星标是一名新申请人，分数为 {scores}。最优拟合给出的概率是 {probability}，所以结论是“{verdict}”。试着把星标拖过边界。</translation>
    </message>
    <message>
        <source>The step limit must be a whole number up to {limit:,}.</source>
        <translation>步数上限必须是不超过 {limit:,} 的整数。</translation>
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
        <source>The threshold, the confusion matrix and the ROC curve</source>
        <translation>阈值、混淆矩阵和 ROC 曲线</translation>
    </message>
    <message>
        <source>The two parameters that vary</source>
        <translation>变化的两个参数</translation>
    </message>
    <message>
        <source>The two scores and the outcome must be three different columns.</source>
        <translation>两个分数和结果必须是三个不同的列。</translation>
    </message>
    <message>
        <source>The update, with its numbers in</source>
        <translation>代入数字的更新过程</translation>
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
        <source>The working</source>
        <translation>计算过程</translation>
    </message>
    <message>
        <source>The working, what it would take, and lists of applicants</source>
        <translation>计算过程、怎样才能改变结论，以及申请人名单</translation>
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
        <source>There are two scores but no outcome. Add a column that says who was admitted.</source>
        <translation>有两个分数，但没有结果。请添加一列，说明谁被录取了。</translation>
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
        <source>There is no step to show. Press Play.</source>
        <translation>没有可显示的步骤。请按“播放”。</translation>
    </message>
    <message>
        <source>There is no such file.</source>
        <translation>没有这个文件。</translation>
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
        <source>There is only one score. The file needs two scores and an outcome.</source>
        <translation>只有一个分数。文件需要两个分数和一个结果。</translation>
    </message>
    <message>
        <source>There must be two scores and one label for each row.</source>
        <translation>每一行都必须有两个分数和一个标签。</translation>
    </message>
    <message>
        <source>These scores are too large or too small for this degree. Change their unit.</source>
        <translation>对这个次数来说，分数太大或太小。请换一个单位。</translation>
    </message>
    <message>
        <source>These scores lie outside the data, so this is extrapolation.</source>
        <translation>这些分数超出了数据范围，属于外推。</translation>
    </message>
    <message>
        <source>This .logit file is damaged, or was not saved by Logit Lab.</source>
        <translation>这个 .logit 文件已损坏，或者不是由 Logit Lab 保存的。</translation>
    </message>
    <message>
        <source>This file was saved by a newer Logit Lab. Update the app to open it.</source>
        <translation>这个文件由更新版本的 Logit Lab 保存。请更新应用后再打开。</translation>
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
        <source>This would be larger than {limit} MB and could not be opened again. Clear some runs first.</source>
        <translation>文件将超过 {limit} MB，之后无法再打开。请先清除一些运行。</translation>
    </message>
    <message>
        <source>This θ</source>
        <translation>这个 θ</translation>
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
        <source>Together</source>
        <translation>同时播放</translation>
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
        <source>Train on the other rows, and test on these</source>
        <translation>用其余的行训练，用这些行测试</translation>
    </message>
    <message>
        <source>True negatives</source>
        <translation>真阴性</translation>
    </message>
    <message>
        <source>True positives</source>
        <translation>真阳性</translation>
    </message>
    <message>
        <source>Two paths</source>
        <translation>两条路径</translation>
    </message>
    <message>
        <source>Type a number.</source>
        <translation>请输入一个数。</translation>
    </message>
    <message>
        <source>Type a score; Up and Down nudge it</source>
        <translation>输入分数；上下方向键可微调</translation>
    </message>
    <message>
        <source>Type a whole number.</source>
        <translation>请输入整数。</translation>
    </message>
    <message>
        <source>Type a θ and see its cost and gradient</source>
        <translation>输入 θ，查看它的代价和梯度</translation>
    </message>
    <message>
        <source>Type two scores, or click the plot.</source>
        <translation>请输入两个分数，或点击图表。</translation>
    </message>
    <message>
        <source>Type your own θ</source>
        <translation>输入你自己的 θ</translation>
    </message>
    <message>
        <source>Type θ in the file’s units, or drag the boundary on the plot: its middle slides it and its ends turn it. Can you beat the optimiser?</source>
        <translation>按文件单位输入 θ，或在图上拖动边界：拖中间可平移，拖两端可旋转。你能胜过优化器吗？</translation>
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
        <source>Up</source>
        <translation>向上</translation>
    </message>
    <message>
        <source>Use Newton</source>
        <translation>改用牛顿法</translation>
    </message>
    <message>
        <source>Usual text size</source>
        <translation>标准文字大小</translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation>结论</translation>
    </message>
    <message>
        <source>Weights</source>
        <translation>权重</translation>
    </message>
    <message>
        <source>Were {term} alone one higher, the odds would be multiplied by {odds}.</source>
        <translation>若仅 {term} 增加 1，几率将变为原来的 {odds} 倍。</translation>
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
        <source>What it would take</source>
        <translation>结论在何处改变</translation>
    </message>
    <message>
        <source>Why scaling matters</source>
        <translation>缩放为什么重要</translation>
    </message>
    <message>
        <source>With both scores at 0, the odds are {odds}.</source>
        <translation>两个分数都为 0 时，几率是 {odds}。</translation>
    </message>
    <message>
        <source>With raw marks, a small change in θ₁ moves z far more than the same change in θ₀. The cost is a thin valley, and descent crawls along it. After {steps} steps the cost is still {final_cost}.</source>
        <translation>用原始分数时，θ₁ 的微小变化对 z 的影响远大于 θ₀ 的同样变化。代价像一条狭长的山谷，梯度下降只能沿着它爬行。{steps} 步后代价仍有 {final_cost}。</translation>
    </message>
    <message>
        <source>With the squares and the product of the scores there are {terms} terms, and the boundary can close. It gets {accuracy} of the training rows and {test_accuracy} of the test rows.</source>
        <translation>加上分数的平方和乘积后共有 {terms} 项，边界可以闭合了。训练数据答对 {accuracy}，测试数据答对 {test_accuracy}。</translation>
    </message>
    <message>
        <source>With {terms} terms the boundary bends around single points. Training accuracy is {accuracy}, but on the test rows it is {test_accuracy}. The dashed test cost rises while the training cost falls: that is overfitting.</source>
        <translation>有了 {terms} 项，边界会绕着个别的点弯曲。训练准确率是 {accuracy}，测试数据上却是 {test_accuracy}。训练代价下降时，虚线所示的测试代价反而上升：这就是过拟合。</translation>
    </message>
    <message>
        <source>With θ = 0 every z is 0, so every probability is ½. Each row then costs −log ½, and the mean cost is {cost}. Training is the search for the θ with the lowest cost.</source>
        <translation>θ = 0 时每个 z 都是 0，所以每个概率都是 ½。这时每一行的代价是 −log ½，平均代价为 {cost}。训练就是寻找代价最低的 θ。</translation>
    </message>
    <message>
        <source>Your edits are not protected against a crash. {reason}</source>
        <translation>万一程序崩溃，你的修改将无法恢复。{reason}</translation>
    </message>
    <message>
        <source>Your θ</source>
        <translation>你的 θ</translation>
    </message>
    <message>
        <source>Your θ costs {gap} more than the best fit.</source>
        <translation>你的 θ 的代价比最优拟合高 {gap}。</translation>
    </message>
    <message>
        <source>Your θ says {probability}.</source>
        <translation>你的 θ 给出 {probability}。</translation>
    </message>
    <message>
        <source>Zeros</source>
        <translation>全零</translation>
    </message>
    <message>
        <source>auto</source>
        <translation>自动</translation>
    </message>
    <message>
        <source>best possible {cost}</source>
        <translation>最低可达 {cost}</translation>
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
        <source>diverged</source>
        <translation>发散</translation>
    </message>
    <message>
        <source>it is read-only or is not a file</source>
        <translation>它是只读的，或者不是文件</translation>
    </message>
    <message>
        <source>no interval: repeated terms</source>
        <translation>无区间：项重复</translation>
    </message>
    <message>
        <source>no interval: separable</source>
        <translation>无区间：数据可分</translation>
    </message>
    <message>
        <source>no interval: λ &gt; 0</source>
        <translation>无区间：λ &gt; 0</translation>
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
        <source>the sum of {count} terms at x₁ = {first}, x₂ = {second}</source>
        <translation>x₁ = {first}、x₂ = {second} 时 {count} 项之和</translation>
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
        <source>{count} more terms</source>
        <translation>另外 {count} 项</translation>
    </message>
    <message>
        <source>{kind}: click to light them up on the plot</source>
        <translation>{kind}：点击可在图上点亮它们</translation>
    </message>
    <message>
        <source>{low} to {high}</source>
        <translation>{low} 至 {high}</translation>
    </message>
    <message>
        <source>{method}, step {step:,}</source>
        <translation>{method}，第 {step:,} 步</translation>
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
        <source>{name} is held at its best value, so each path is a shadow on this plane.</source>
        <translation>{name} 固定在最优值，所以每条路径都是它在此平面上的投影。</translation>
    </message>
    <message>
        <source>{name} is magnified {factor}×; the valley is really thinner</source>
        <translation>{name} 轴放大了 {factor} 倍，山谷实际上更窄</translation>
    </message>
    <message>
        <source>{name} would have to drop to {mark}.</source>
        <translation>{name} 需要降到 {mark}。</translation>
    </message>
    <message>
        <source>{name} would have to rise to {mark}.</source>
        <translation>{name} 需要升到 {mark}。</translation>
    </message>
    <message>
        <source>{name} · {rows:,} rows</source>
        <translation>{name} · {rows:,} 行</translation>
    </message>
    <message>
        <source>{rows:,} rows, of which {positives:,} are “{name}”, the positive class. Set aside: {aside:,}.</source>
        <translation>共 {rows:,} 行，其中 {positives:,} 行是正类“{name}”。搁置：{aside:,} 行。</translation>
    </message>
    <message>
        <source>{shown:,} of {rows:,} rows drawn; the figures use all</source>
        <translation>画出了 {rows:,} 行中的 {shown:,} 行；数字按全部行计算</translation>
    </message>
    <message>
        <source>α sets the length of each step. At α = {alpha} the cost falls, but so slowly that after {steps} steps it is still {final_cost}. The best possible is {best_cost}.</source>
        <translation>α 决定每一步的长短。α = {alpha} 时代价在下降，但太慢了，{steps} 步后仍有 {final_cost}，而最低可达 {best_cost}。</translation>
    </message>
    <message>
        <source>θ and the gradient are in the file’s units.</source>
        <translation>θ 和梯度均使用文件的单位。</translation>
    </message>
    <message>
        <source>θ needs {count} numbers, the intercept first.</source>
        <translation>θ 需要 {count} 个数，截距在最前。</translation>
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
        <source>λ keeps the same {terms} weights small. Training accuracy drops to {accuracy}, and test accuracy recovers to {test_accuracy}. Raise λ much further and the model becomes too simple again.</source>
        <translation>λ 让同样的 {terms} 个权重保持较小。训练准确率降到 {accuracy}，测试准确率回升到 {test_accuracy}。λ 若再大很多，模型又会过于简单。</translation>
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
        <source>“{column}” is missing.</source>
        <translation>“{column}”缺失。</translation>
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
        <source>“{name}” is a number with many values. Give a pass mark.</source>
        <translation>“{name}”是取值很多的数。请指定及格线。</translation>
    </message>
    <message>
        <source>“{name}” is a source file, which is never changed. Choose another name.</source>
        <translation>“{name}”是源文件，不会被改动。请换一个文件名。</translation>
    </message>
    <message>
        <source>“{name}” is constant: it is {value:g} in every row, so nothing can be learned from it.</source>
        <translation>“{name}”是常数：每一行都是 {value:g}，无法从中学到任何东西。</translation>
    </message>
    <message>
        <source>“{name}” was not opened. {reason}</source>
        <translation>未能打开“{name}”。{reason}</translation>
    </message>
    <message>
        <source>“{name}” was not written: {reason}.</source>
        <translation>未能写入“{name}”：{reason}。</translation>
    </message>
    <message>
        <source>“{text}” could mean {small:g} or {large:.0f}. Say which decimal mark the file uses.</source>
        <translation>“{text}”可能是 {small:g}，也可能是 {large:.0f}。请指定文件使用哪种小数点。</translation>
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
