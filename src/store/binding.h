/* Which class in the VM each shape stands for.
 *
 * An object can outlive its class: the class was removed, or no longer loads. It then gets a
 * stand-in with the same name and slots, which is defined and removed at once. The result is the
 * same as removing the real class, and defining the name again adopts the instances. */
#pragma once

#include "store/shape.h"
#include "store/store-private.h"

/* Gives every shape its class, after classes or shapes have come from the file. May collect. */
void loam_bind_shapes (LoamStore *store);
/* Notes that the classes are now as the file has them. */
void loam_bind_note_saved (LoamStore *store);

LoamShape *loam_shape_of_instances (LoamStore *store, StClass *klass);
LoamShape *loam_shape_of_class (LoamStore *store, StClass *klass);
/* The list of slots ends in NULL. */
LoamShape *loam_shape_with_slots (LoamStore *store, StClass *klass, const char *const *slots);

typedef gboolean (*LoamShapeTest) (const LoamShape *shape, gpointer data);

/* An array of gint64: the ids of the rows with slots whose shape the test accepts. */
GArray *loam_bind_find_rows (LoamStore *store, LoamShapeTest test, gpointer data);
/* An array of StValue: those of them that are in the heap. */
GArray *loam_bind_find_objects (LoamStore *store, LoamShapeTest test, gpointer data);
