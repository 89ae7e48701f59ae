#include "compiler/opcodes.h"

const StOpInfo st_op_info[ST_N_OPS] = {
#define X(name, operand, selector) { ST_OPERAND_##operand, selector },
  ST_OPS (X)
#undef X
};
