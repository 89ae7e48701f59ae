/* Wording an action's row in History from what its turns really changed.
 *
 * The caller gives words that are true whatever the code does, such as "Pressed ‘Add’ in Clients".
 * They stay unless a turn is seen to do something that says more: "Added ‘Acme’ to Clients". */
#pragma once

#include "world/world.h"

typedef enum {
  LOAM_TELL_NOTHING_MORE,
  LOAM_TELL_ENTRIES, /* The entries and cards that it adds or removes. */
  LOAM_TELL_EFFECT,  /* Those, or else a value that it changes. */
} LoamTelling;

/* The use of a control. Each string but the first two may be NULL. */
typedef struct {
  gint64 card;
  char *title;
  char *words;
  LoamTelling telling;
  char *about;      /* The entry that it is most likely about, quoted by loam_quote(). */
  char *entered;    /* If a turn stores this text or number, */
  char *kept_words; /* these are the words. */
} LoamGesture;

/* Takes the gesture's strings. Each of these replaces what the action was told before. */
void loam_narrate_gesture (LoamAction *action, const LoamGesture *gesture);
void loam_narrate_code (LoamAction *action, const char *words, const char *code);

/* The rest is for src/world, and does nothing for an action that is NULL or was told neither. */
void narration_look (LoamWorld *world, LoamAction *action); /* Before a turn is saved. */
/* After it. Titles run Smalltalk, so the row first has the classes' names in their place. */
void narration_add_titles (LoamWorld *world, LoamAction *action);
void narration_take_back (LoamWorld *world, LoamAction *action);
