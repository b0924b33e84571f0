import type { Line } from "../engine/protocol";
import type { Words } from "./en";
import type { Notation } from "./notation";

const listings: Words["watch"]["listings"] = {
  scan: [
    [0, "fill(row):", "start"],
    [1, "若棋盘已放满：输出这个解", "solution"],
    [1, "对每一列 column："],
    [2, "向上、左上、右上扫描", "try"],
    [2, "若遇到皇后：跳过", "reject"],
    [2, "grid[row][column] ← 皇后", "place"],
    [2, "fill(row + 1)"],
    [2, "grid[row][column] ← 空", "backtrack"],
  ],
  sets: [
    [0, "fill(r):", "start"],
    [1, "若棋盘已放满：输出这个解", "solution"],
    [1, "对每一列 c："],
    [2, "查找 c、r − c 和 r + c", "try"],
    [2, "若有一个已在集合中：跳过", "reject"],
    [2, "把它们加入三个集合", "place"],
    [2, "fill(r + 1)"],
    [2, "把它们移出集合", "backtrack"],
  ],
  bitmask: [
    [0, "fill(columns, diffs, sums):", "start"],
    [1, "若棋盘已放满：输出这个解", "solution"],
    [1, "free ← ~(columns | diffs | sums)", "try_row", "reject"],
    [1, "当 free ≠ 0 时：", "backtrack"],
    [2, "q ← free & −free; free ^= q", "place"],
    [2, "fill(columns | q,", "place"],
    [4, "(diffs | q) << 1,", "place"],
    [4, "(sums | q) >> 1)", "place"],
  ],
  vegas: [
    [0, "从空棋盘开始，重复：", "start", "restart"],
    [1, "对前 stop 行中的每一行："],
    [2, "找出所有安全的列", "random try", "random reject"],
    [2, "随机选一列；没有则失败", "random place"],
    [1, "对其余各行回溯："],
    [2, "检测下一个格子", "try", "reject"],
    [2, "若安全：放置皇后", "place"],
    [2, "若已试完：回退；不能则失败", "backtrack"],
    [0, "直到棋盘放满", "solution"],
  ],
};

export function chineseWatch({ number, index, square }: Notation, line: (line: Line) => string): Words["watch"] {
  return {
    method: "方法",
    methods: { scan: "扫描", sets: "集合", bitmask: "位掩码", vegas: "拉斯维加斯" },
    stop: "随机行数",
    seed: "随机种子",
    searching: "搜索中…",
    code: "伪代码",
    listings,
    state: "状态",
    hints: {
      scan: "只保存棋盘本身，所以每次检测都要逐个查看这些格子。",
      sets: "每个皇后在每个集合中占一个数，所以一次检测至多查找三次。",
      bitmask: "第 c 位对应第 c 列，所以最低位画在左边，<< 使各位向右移动。",
      vegas: "前 stop 行（随机行数）随机放置。若由此得不到解，就清空棋盘重来。",
    },
    directions: { up: "↑ 向上", upLeft: "↖ 左上", upRight: "↗ 右上" },
    met: "遇到皇后",
    sets: { columns: "列：c", diffs: "差：r − c", sums: "和：r + c" },
    lookup: (key, held) => `${key} ${held ? "已占用" : "未占用"}`,
    maskRow: (row) => `第 ${index(row)} 行`,
    attempt: "第几次尝试",
    randomRows: "随机选出的列",
    searchedRows: "回溯找到的列",
    totals: { tests: "检测", reads: "读取", placements: "放置", backtracks: "回溯", restarts: "重来", solutions: "解" },
    player: {
      first: "回到开头",
      back: "后退一步（←）",
      play: "播放",
      pause: "暂停",
      forward: "前进一步（→）",
      skip: "下一个解",
      speed: "速度",
      rate: (steps) => `${number(steps)} 步/秒`,
    },
    events: {
      step: (count) => `第 ${number(count)} 步`,
      start: "棋盘是空的。点击“播放”，或用 ← 和 → 键单步执行。",
      try: (at, safe) => `尝试 ${square(at)}：${safe ? "安全" : "不安全"}。`,
      tryRow: (row) => `一次检测整个第 ${index(row)} 行。`,
      reject: (at, queen, along) => `${square(at)} 不可放：${square(queen)} 的皇后沿${line(along)}攻击它。`,
      place: (at) => `在 ${square(at)} 放置皇后。`,
      placeRandomly: (at, among) =>
        `${among === 1 ? "本行只有一个安全的格子，" : `从 ${among} 个安全的格子中随机选一个，`}在 ${square(at)} 放置皇后。`,
      backtrack: (at) => `${square(at)} 之下已经试完，撤回这个皇后。`,
      solution: (count, columns) => `第 ${number(count)} 个解：${columns.map(index).join(" ")}`,
      restart: "本次尝试失败。清空棋盘，重新开始。",
      end: (solutions) => `搜索结束，${solutions === 0 ? "无解" : `共 ${number(solutions)} 个解`}。`,
    },
    tree: {
      title: "搜索树",
      current: "在棋盘上",
      passed: "已撤回",
      dead: "死路",
      solution: "解",
      reading: "每层是一行，数字是所在的列。",
      hidden: (count) => `更早的 ${number(count)} 个分支未画出。`,
      summary: (nodes, columns) =>
        `根以下共 ${number(nodes)} 个结点。当前路径：${columns.map(index).join(" ") || "根"}。`,
    },
    plot: {
      title: "代价与随机行数",
      compute: (size) => `计算 n = ${size} 的精确代价`,
      computing: "正在计算代价…",
      hopeless: "这个棋盘无解，随机行数取多少都不会成功。",
      chance: "成功率",
      reading: (best) =>
        `找到一个解所需的期望结点数（含重来）。最佳的随机行数是 ${best}（★）。点击柱子即可观察对应的搜索。`,
      bar: (stop, cost, chance, best) =>
        `随机 ${stop} 行${best ? "（最佳）" : ""}：${cost} 个结点，单次成功率 ${chance}`,
    },
  };
}
