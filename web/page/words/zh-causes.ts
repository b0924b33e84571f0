import type { Causes, Controls } from "./en-causes";
import { chineseTextCauses } from "./zh-text-causes";

export function chineseCauses(controls: Controls): Causes {
  return {
    ...chineseTextCauses(controls),
    off_board: ({ row, column, size }) => `格子 (${row},${column}) 不在 ${size} × ${size} 的棋盘上（从 0 开始编号）。`,
    shared_square: ({ row, column }) => `格子 (${row},${column}) 上有两个棋子（从 0 开始编号）。`,
    empty_list: () => `空列表无法说明棋盘的边长。请填写“${controls.size}”。`,
    side_limit: ({ size, limit }) => `边长 ${size} 超过了上限 ${limit}。`,
  };
}
