/* A deep copy of objects, within one VM or into another. Private to src/world.
 *
 * Blocks and their variables are copied too. Nothing collects meanwhile, in either VM, so values
 * can be keys. */
#pragma once

#include "st.h"

typedef struct {
  StVm *from;
  StVm *to;
  /* What stands for an object in place of a copy; ST_NONE to have it copied. */
  StValue (*share) (StValue object, gpointer data);
  /* Only for another VM: the counterpart of a class, and the source and class for a block. */
  StClass *(*map_class) (StClass *klass, gpointer data);
  char *(*map_block) (StValue block, StClass **klass, gpointer data);
  gpointer data;
} CopyRules;

typedef struct Copier Copier;

Copier *copier_new (const CopyRules *rules);
void copier_free (Copier *copier);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (Copier, copier_free)

/* Each object is copied once, however many calls reach it. ST_NONE if the heap has no room. */
StValue copier_copy (Copier *copier, StValue value);
