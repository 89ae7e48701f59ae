/* A place in the code, named as in loam-code.h. It owns its strings. */
#pragma once

#include "base/util.h"

typedef struct {
  char *class_name; /* Empty for a class that is yet to be made; NULL for nowhere. */
  char *selector;   /* NULL for the definition; empty for a method that is yet to be made. */
} LoamCodePlace;

static inline void
loam_code_place_set (LoamCodePlace *place, const char *class_name, const char *selector)
{
  LoamCodePlace old = *place;

  *place = (LoamCodePlace){ g_strdup (class_name), g_strdup (selector) };
  g_free (old.class_name);
  g_free (old.selector);
}

static inline void
loam_code_place_clear (LoamCodePlace *place)
{
  loam_code_place_set (place, NULL, NULL);
}

static inline gboolean
loam_code_place_is (const LoamCodePlace *place, const char *class_name, const char *selector)
{
  return g_strcmp0 (place->class_name, class_name) == 0
         && g_strcmp0 (place->selector, selector) == 0;
}

/* The two arguments that name a place, from anything that has those members. */
#define LOAM_PLACE_OF(thing) (thing)->class_name, (thing)->selector

/* "Counter", also for "Counter class". */
static inline char *
loam_dup_instance_side (const char *class_name)
{
  return g_strndup (class_name, strcspn (class_name, " "));
}
