/* For reading the nodes of a render, in whose slots Smalltalk can have put anything. */
#pragma once

#include "st.h"

static inline gsize
length_of (StValue list)
{
  StKind kind = st_kind_of (list);

  return kind == ST_KIND_ARRAY || kind == ST_KIND_LIST ? st_object_n_elements (list) : 0;
}

static inline gboolean
is_text (StValue value)
{
  return st_kind_of (value) == ST_KIND_STRING || st_kind_of (value) == ST_KIND_SYMBOL;
}
