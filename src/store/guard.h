/* Guards against undeclared data loss. A guarded action's commit fails if it would drop a slot, a
 * variable or a class that holds data, or if #initialize has overwritten data, unless that loss was
 * declared beforehand. Checking the commit rather than the code covers every way of changing a
 * class.
 *
 * What a guarded action does drop is cleared, as part of its history. What any other action drops
 * stays in the file: see dropped.h. */
#pragma once

#include "store/store.h"

typedef enum {
  LOAM_LOSS_SLOT,
  LOAM_LOSS_VARIABLE, /* A class variable, or a slot of the class side. */
  LOAM_LOSS_GLOBAL,
  LOAM_LOSS_CLASS,
  LOAM_LOSS_INITIALIZED, /* A slot or a variable. */
} LoamLossKind;

typedef struct {
  LoamLossKind kind;
  const char *name; /* Interned, and as it would be declared: "Diary.items", or "Diary". */
  guint n_holders;
  guint n_in_trash; /* Those of them that only the Trash reaches. */
} LoamLoss;

/* Guards that action from now on, in place of the last one. "declared" may be NULL. It is a set of
 * interned names, each for the very class that it names and not for its subclasses. */
void loam_store_guard (LoamStore *store, LoamAction *action, GHashTable *declared);
/* An array of LoamLoss: why commits have been refused since loam_store_guard(). */
const GArray *loam_store_get_refused_losses (LoamStore *store);
/* The guarded action's next commit moves a slot's values to a name that is new to the class. */
void loam_store_note_rename (LoamStore *store, const StClass *klass, const char *from,
                             const char *to);
/* Call before sending #initialize from C. The VM reports sends from Smalltalk. */
void loam_store_note_initializing (LoamStore *store, StValue receiver);

/* Whether a card, on the canvas or in the Trash, or a variable reaches an instance of the class or
 * of a subclass. */
gboolean loam_store_holds_instances (LoamStore *store, StClass *klass);

const char *loam_member_name (const StClass *klass, const char *name); /* "Diary.items" */
gboolean loam_value_holds_something (StValue value);                   /* Neither nil nor empty. */
