/* Barring methods: the VM keeps them, but refuses to run them. */
#pragma once

#include "st.h"

typedef enum {
  ST_BAR_NONE,
  ST_BAR_REFUSED, /* Entering it, or any of its blocks, runs the refusal in its place. */
  ST_BAR_HIDDEN,  /* The same, and lookup skips it as if it had not been defined. */
} StBar;

/* Decides whether one of the world's methods is barred. For a block from st_block_new(), it is the
 * method that holds only that block, whose source is the block's. Evaluated code is not judged. */
typedef StBar (*StBarFunc) (StVm *vm, const StMethod *method, gboolean is_lone_block);

/* Judges every method again, and from now on each one as it is compiled. The refusal is a primitive
 * that must raise. Not from a primitive. */
void st_vm_bar_methods (StVm *vm, StBarFunc judge, StPrimitiveFunc refusal);

StBar st_method_get_bar (const StMethod *method);

/* Lets barred methods run, for work that the caller will roll back. A rollback cannot restore an
 * object without an id, so meanwhile #allInstances leaves those out, and whatever is compiled stays
 * barred for good. Not from a primitive. */
void st_vm_lift_bars (StVm *vm, gboolean lifted);
