/* What the turn under way did that a user would recognise, read from the write log and the canvas's
 * journal. Private to src/world.
 *
 * It reports only what it is sure of, and stays quick by passing over turns that write a great
 * deal. Nothing here runs Smalltalk or collects. */
#pragma once

#include "world/world.h"

typedef enum {
  DEED_MADE,    /* card */
  DEED_DELETED, /* card */
  DEED_ADDED,   /* count entries; the name of the first and the card that holds them, if known */
  DEED_REMOVED, /* Likewise. */
  DEED_SET,     /* name, value; the card, if known */
  DEED_CODE,    /* name: a class */
  DEED_MOVED,   /* card */
  DEED_CHANGED, /* card: in any way */
} DeedKind;

typedef struct {
  DeedKind kind;
  gint64 card;
  guint count;
  char *name;
  char *value;
} Deed;

GArray *deeds_new (void); /* Of Deed. */
/* The card is the one whose control was used, or 0 for code that was evaluated. */
void deeds_read (LoamWorld *world, gint64 card, GArray *deeds);
/* Whether the turn put that text, or the number that it spells, in a variable or a collection. A
 * card that is a fact has stored it if its body changed, whatever type it made of the text. */
gboolean deeds_stored (LoamWorld *world, gint64 card, const char *text);
