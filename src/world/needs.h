/* The classes and globals that some objects of a past world need. Private to src/world.
 *
 * The search stops at other cards and at their classes, which a restored card finds as they are
 * today. Nothing may run in the past VM while this is in use, so its values can be keys. */
#pragma once

#include "world/names.h"
#include "world/world.h"

typedef struct {
  const char *name;     /* Interned. */
  StClass *klass;       /* In the past VM; NULL for a global, which may not have existed yet. */
  GPtrArray *users;     /* Need: the classes whose definition or methods name it. */
  const char *new_name; /* For the caller; interned. */
} Need;

typedef struct {
  StVm *then;
  StVm *today;
  GHashTable *cards; /* The ids of the objects that are other cards. */

  GPtrArray *all;        /* Need, in the order in which they were found. */
  GHashTable *by_name;   /* The same, and the classes of other cards, whose Need is not in "all". */
  GHashTable *words;     /* Every name in the code that is needed. */
  GPtrArray *extensions; /* StMethod: needed extensions that today's kernel classes lack. */
  GArray *dropped;       /* LoamDropped: values of dropped slots that are still in the file. */
} Needs;

/* The roots are an array of StValue. Takes the set of cards, which must not have the roots. */
Needs *needs_find (LoamWorld *past, StVm *today, GArray *roots, GHashTable *cards);
void needs_free (Needs *needs);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Needs, needs_free)

gboolean needs_is_other_card (const Needs *needs, StValue value);
/* By the first word of the selector, so a binary one always counts. */
gboolean needs_may_send (const Needs *needs, const char *selector);
/* What a name means in the code of that class, if that is among the needs; else NULL. */
Need *needs_resolve (const Needs *needs, StClass *scope, const char *name, NameUse use);

/* Whether today's class of that name has the definition and the methods that it had then. */
gboolean need_has_same_code (const Needs *needs, const Need *need);

/* An array of StMember: the class variables and class-instance variables that have a value of their
 * own in that class. For a global, the one member has no class. */
GArray *need_list_variables (const Need *need);
