/* The words of a piece of Smalltalk, each with its role.
 *
 * The compiler gives up at the first error, and text that is being typed nearly always has one.
 * This reads any text to its end, and tells a selector from a variable by what comes before it. */
#pragma once

#include <glib.h>

typedef enum {
  LOAM_WORD_VARIABLE, /* Classes, "self" and "nil" too. */
  LOAM_WORD_SELECTOR, /* Unary, binary, or one keyword. */
  LOAM_WORD_SYMBOL,
  LOAM_WORD_STRING,
  LOAM_WORD_NUMBER,
  LOAM_WORD_COMMENT,
  LOAM_WORD_OTHER,
} LoamWordKind;

typedef struct {
  LoamWordKind kind;
  guint start, end;
  /* A variable's or a symbol's name, or a whole selector, also for one of its keywords; else NULL.
   */
  const char *name;
  guint n_before;      /* For a keyword: how much of the selector comes before it. */
  int receiver;        /* For a selector: the one word that it is sent to, or -1. */
  gboolean is_pattern; /* Part of a method's first line. */
  /* The first keyword of the message whose argument this word is in or follows, or -1. */
  int open_message;
} LoamWord;

typedef struct {
  GArray *all; /* Of LoamWord. */
  GStringChunk *names;
} LoamWords;

/* The source is valid UTF-8. A method begins with its selector and arguments. */
LoamWords *loam_words_read (const char *source, gboolean is_method);
void loam_words_free (LoamWords *words);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamWords, loam_words_free)

static inline LoamWord *
loam_words_get (const LoamWords *words, guint index)
{
  return &g_array_index (words->all, LoamWord, index);
}

/* The word that the position is in, else one with a name that ends there, else NULL. */
const LoamWord *loam_words_at (const LoamWords *words, guint position);
/* The first use of that name, as that kind, that starts at or after the position; or NULL. */
const LoamWord *loam_words_find (const LoamWords *words, LoamWordKind kind, const char *name,
                                 guint position);

/* Where that line and column are, both counted from 1, and the column in characters. */
guint loam_source_position (const char *source, guint line, guint column);
