/* The kernel's primitives, a table for each file. A name is "subject.verb". */
#pragma once

#include "vm/object.h"

#include <gmp.h>

/* The tables of each family, in a list that ends in NULL. */
extern const StPrimitive *const st_core_primitives[];
extern const StPrimitive *const st_number_primitives[];
extern const StPrimitive *const st_text_primitives[];

/* Lets GMP read an integer of any size in place. The view needs no clearing, must not be written,
 * and is valid while "limb" is and until the next collection. FALSE if the value is no integer. */
gboolean st_integer_view (StValue value, mpz_t view, mp_limb_t *limb);
StValue st_integer_from_mpz (StVm *vm, const mpz_t number); /* Small if it can be. */
