#include "search/matching.h"

#include "base/text.h"
#include "files/cache.h"
#include "loam-query.h"

#include <string.h>

/* In characters. */
#define EXCERPT_LEAD 40
#define MAX_EXCERPT 120
#define PASSAGE_LEAD 600
#define MAX_PASSAGE 8000

/* A text file's card shows at least this much from its start. JSON's shows only an outline. */
#define START_LINES 250
#define START_BYTES 10000

static const char *
find_in_labels (const LoamIndexEntry *entry, const char *word)
{
  return entry->labels ? strstr (entry->folded_labels, word) : NULL;
}

gboolean
loam_entry_matches (const LoamIndexEntry *entry, GStrv words)
{
  for (char **word = words; *word; word++)
    if (!strstr (entry->names, *word) && !strstr (entry->folded, *word)
        && !find_in_labels (entry, *word))
      return FALSE;
  return words[0] != NULL;
}

gboolean
loam_entry_title_matches (const LoamIndexEntry *entry, GStrv words)
{
  const char *hit = loam_query_find_line (words, entry->names);

  return hit && hit < strchr (entry->names, '\n');
}

/* The words that a line must hold to be a place: all of them, or else one that the title lacks. In
 * "bank rent", the first word finds the card, and the second its rows. */
static GStrv
choose_words (const LoamIndexEntry *entry, GStrv words, char *single[static 2])
{
  single[0] = single[1] = NULL;
  if (!words[1] || loam_query_find_line (words, entry->folded))
    return words;
  for (char **word = words; *word && !single[0]; word++)
    if (!strstr (entry->names, *word) && strstr (entry->folded, *word))
      single[0] = *word;
  return single;
}

guint
loam_entry_count_places (const LoamIndexEntry *entry, GStrv words)
{
  char *single[2];
  guint count = loam_query_count_lines (choose_words (entry, words, single), entry->folded);

  return MAX (count, 1);
}

/* ---- From a hit in the folded text to the text itself ---- */

typedef struct {
  guint line;
  const char *start; /* Of that line. */
  const char *word;
} Hit;

static const char *
skip_lines (const char *text, guint count)
{
  for (; count > 0; count--)
    text = strchr (text, '\n') + 1;
  return text;
}

static Hit
locate (const LoamIndexEntry *entry, const char *found)
{
  const char *before = memrchr (entry->folded, '\n', found - entry->folded);
  guint line = loam_count_line_breaks (entry->folded, found);
  const char *start = skip_lines (entry->body.text, line);

  return (Hit){ line, start, loam_unfold (start, found - (before ? before + 1 : entry->folded)) };
}

/* Goes back by at most that many characters, and then on to just after a separator, if any. */
static const char *
back_up (const char *limit, const char *from, guint count, char separator)
{
  const char *at = from;

  for (; count > 0 && at > limit; count--)
    at = g_utf8_prev_char (at);

  const char *gap = at > limit ? memchr (at, separator, from - at) : NULL;

  return gap ? gap + 1 : at;
}

/* Leaves out what is only there for the user's locale, and sets the cells of a row apart. */
static void
append_readably (GString *out, const char *text, const char *from)
{
  gboolean is_local = FALSE;

  for (const char *at = text; *at != '\n' && *at != '\0' && out->len < (gsize) 8 * MAX_EXCERPT;
       at = g_utf8_next_char (at)) {
    if (*at == LOAM_LOCAL_START || *at == LOAM_LOCAL_END)
      is_local = *at == LOAM_LOCAL_START;
    else if (is_local || at < from)
      continue;
    else if (*at != '\t')
      g_string_append_len (out, at, g_utf8_next_char (at) - at);
    else if (out->len > 0 && at[1] != '\t' && at[1] != '\n')
      g_string_append (out, " · ");
  }
}

/* For a card whose body has no match: the label that brought it up, or else its description. */
static char *
get_stand_in (const LoamIndexEntry *entry, GStrv words)
{
  for (char **word = words; *word; word++) {
    const char *found = strstr (entry->names, *word) ? NULL : find_in_labels (entry, *word);
    const char *label =
        found ? skip_lines (entry->labels, loam_count_line_breaks (entry->folded_labels, found))
              : NULL;

    if (label)
      return g_strndup (label, strcspn (label, "\n"));
  }
  return loam_text_shorten_line (entry->description, MAX_EXCERPT);
}

char *
loam_entry_get_excerpt (const LoamIndexEntry *entry, GStrv words)
{
  char *single[2];
  const char *found = loam_query_find_line (choose_words (entry, words, single), entry->folded);

  if (!found)
    return get_stand_in (entry, words);

  Hit hit = locate (entry, found);
  const char *from = back_up (hit.start, hit.word, EXCERPT_LEAD, ' ');
  g_autoptr (GString) out = g_string_new (from > hit.start ? "…" : "");

  append_readably (out, hit.start, from);
  return loam_text_shorten_line (out->str, MAX_EXCERPT);
}

/* ---- Places ---- */

static guint
count_lines_between (GStrv words, const char *start, const char *end)
{
  g_autofree char *folded = loam_fold (start, MAX (end - start, 0));

  return loam_query_count_lines (words, folded);
}

static const char *
find_format (LoamWorld *world, gint64 card)
{
  const LoamFormat *format =
      loam_world_card_is (world, card, LOAM_CARD_FILE)
          ? loam_file_get_format (loam_world_get_vm (world), loam_world_get_object (world, card))
          : NULL;

  return format ? format->shown_as : "other";
}

/* Answers the passage that the card has to show, unless it shows the hit anyway. */
static char *
place_in_document (const LoamIndexEntry *entry, const char *format, guint first_line, Hit hit,
                   LoamMatchPlace *place, LoamSought *sought)
{
  const char *start = skip_lines (entry->body.text, first_line);
  gboolean is_shown = g_str_equal (format, "pdf")
                      || (!g_str_equal (format, "json") && hit.line - first_line < START_LINES
                          && hit.word - start < START_BYTES);
  const char *from = is_shown ? start : back_up (start, hit.word, PASSAGE_LEAD, '\n');

  place->kind = LOAM_PLACE_DOCUMENT;
  place->index = count_lines_between (place->words, from, hit.start);
  sought->line = loam_count_line_breaks (start, from);
  return is_shown ? NULL : loam_text_shorten (from, MAX_PASSAGE);
}

static const char *
find_nth_line (GStrv words, const char *folded, guint *number)
{
  const char *found = loam_query_find_line (words, folded), *next;
  guint passed = 0;

  for (;
       found && passed < *number && (next = loam_query_find_line (words, strchrnul (found, '\n')));
       passed++)
    found = next;
  *number = passed;
  return found;
}

LoamMatchPlace *
loam_entry_seek (const LoamIndexEntry *entry, LoamWorld *world, GStrv words, guint number)
{
  char *single[2];
  GStrv chosen = choose_words (entry, words, single);
  const char *found = find_nth_line (chosen, entry->folded, &number);
  LoamMatchPlace *place = g_new0 (LoamMatchPlace, 1);

  place->words = g_strdupv (found ? chosen : words);
  if (!found)
    return place;

  Hit hit = locate (entry, found);
  const LoamTextSection *section = NULL;
  g_autofree char *passage = NULL;
  LoamSought sought = { .list = -1 };

  for (guint i = 0; i < entry->body.n_sections && entry->body.sections[i].first_line <= hit.line;
       i++) {
    section = &entry->body.sections[i];
    sought.list += !section->is_document;
  }
  if (!section) {
    *place = (LoamMatchPlace){ LOAM_PLACE_TEXT, place->words, .index = number };
    return place;
  }
  if (section->is_document)
    sought.passage = passage = place_in_document (entry, find_format (world, entry->card),
                                                  section->first_line, hit, place, &sought);
  sought.row = hit.line - section->first_line;
  for (const char *at = hit.start; at < hit.word; at++)
    sought.column += *at == '\t';

  g_autoptr (LoamView) view = loam_views_seek (loam_views_from_world (world), entry->card, &sought);

  if (!section->is_document)
    *place = (LoamMatchPlace){ LOAM_PLACE_ROW, place->words, sought.list, sought.row };
  if (loam_world_card_is (world, entry->card, LOAM_CARD_FILE))
    place->view = g_steal_pointer (&view);
  return place;
}

void
loam_match_place_free (LoamMatchPlace *place)
{
  g_strfreev (place->words);
  g_clear_pointer (&place->view, loam_view_unref);
  g_free (place);
}
