/* What the readers of a Tonel text (tonel.c) and of its headers (tonel-header.c) share. */
#pragma once

#include "compiler/lexer.h"
#include "compiler/tonel.h"

typedef struct {
  StText text; /* With LF for every line end. */
  guint position;
  StTonel *tonel;
  StSyntaxError error;

  /* The last place whose line was asked for, so that a long text is counted only once. */
  guint counted;
  guint line;
  guint column;
} StTonelReader;

/* The entries between braces: each key to a GPtrArray of strings, a single value as a list of one.
 */
typedef GHashTable StTonelHeader;
G_DEFINE_AUTOPTR_CLEANUP_FUNC (StTonelHeader, g_hash_table_unref)

/* Both answer FALSE. */
gboolean st_tonel_fail (StTonelReader *reader, guint position, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
gboolean st_tonel_expected (StTonelReader *reader, const char *what);

/* Reads from "{" to "}", or fails and answers NULL. */
StTonelHeader *st_tonel_header_read (StTonelReader *reader);
const char *st_tonel_header_text (StTonelHeader *header, const char *key); /* Or NULL. */
