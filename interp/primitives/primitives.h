/* The kernel's primitives, a table for each file. A name is "subject.verb". */
#pragma once

#include "vm/object.h"

extern const StPrimitive st_arithmetic_primitives[];
extern const StPrimitive st_character_primitives[];
extern const StPrimitive st_class_primitives[];
extern const StPrimitive st_control_primitives[];
extern const StPrimitive st_encoding_primitives[];
extern const StPrimitive st_float_primitives[];
extern const StPrimitive st_integer_primitives[];
extern const StPrimitive st_json_primitives[];
extern const StPrimitive st_money_primitives[];
extern const StPrimitive st_object_primitives[];
extern const StPrimitive st_process_primitives[];
extern const StPrimitive st_random_primitives[];
extern const StPrimitive st_regex_primitives[];
extern const StPrimitive st_sequence_primitives[];
extern const StPrimitive st_string_primitives[];
extern const StPrimitive st_string_search_primitives[];
extern const StPrimitive st_system_primitives[];
extern const StPrimitive st_table_primitives[];
extern const StPrimitive st_time_primitives[];
