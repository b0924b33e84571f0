import type { Causes, Controls } from "./en-causes";
import { chineseTextCauses } from "./zh-text-causes";

export function chineseCauses(controls: Controls): Causes {
  return {
    ...chineseTextCauses(controls),
    off_board: ({ row, column, size }) => `格子 (${row},${column}) 不在 ${size} × ${size} 的棋盘上（从 0 开始编号）。`,
    shared_square: ({ row, column }) => `格子 (${row},${column}) 上有两个棋子（从 0 开始编号）。`,
    empty_list: () => `空列表无法说明棋盘的边长。请填写“${controls.size}”。`,
    no_regions: () => "这个谜题没有分区。关卡中的每个格子都要有一个字母、数字或颜色。",
    two_rules: ({ one }) => `这个谜题的规则是“${one}”，而这里只能玩彩色区域谜题。`,
    region_count: ({ regions, size }) => `边长为 ${size} 的棋盘需要 ${size} 个区，这里却有 ${regions} 个。`,
    regions_not_square: ({ row, width, size }) =>
      `区域不是正方形：共有 ${size} 行，而第 ${row} 行（从 0 开始编号）有 ${width} 格。`,
    bad_label: ({ label }) => `“${label}”不能作为区的名字：请用字母、数字或简短的词。`,
    too_few_puzzles: () => "没有找到这个边长和难度的谜题。请再试一次，或换一个边长。",
    diagonal_off_board: ({ size }) => `有一条禁用的对角线不在 ${size} × ${size} 的棋盘上。`,
    side_limit: ({ size, limit }) => `边长 ${size} 超过了上限 ${limit}。`,
    out_of_memory: ({ bytes }) => `内存不足：浏览器无法再给引擎分配 ${Math.ceil(bytes / 1e6)} MB。`,
  };
}
