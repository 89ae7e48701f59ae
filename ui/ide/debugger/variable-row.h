/* One variable of a frame. The signal "assigned" brings the code for a new value. */
#pragma once

#include <adwaita.h>

#include "loam-debug.h"

#define LOAM_TYPE_VARIABLE_ROW (loam_variable_row_get_type ())
G_DECLARE_FINAL_TYPE (LoamVariableRow, loam_variable_row, LOAM, VARIABLE_ROW, GtkListBoxRow)

LoamVariableRow *loam_variable_row_new (const LoamStackVariable *variable);
const char *loam_variable_row_get_name (LoamVariableRow *self);
LoamHandle *loam_variable_row_get_handle (LoamVariableRow *self); /* Or NULL. */
