/* What the window asks for in loam-search.h, and the Shell's search. The caller can cancel each. */
#include "loam-query.h"
#include "search/matching.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

/* The Shell shows only a few, and an excerpt takes time. */
#define MAX_LISTED 100

typedef struct Search Search;
typedef void (*AnswerFunc) (Search *search, GPtrArray *entries);

struct Search {
  LoamWorld *world;
  GTask *task;
  GStrv words;
  AnswerFunc answer;
  gint64 card;
  guint number;
};

static void
on_read (GPtrArray *entries, gpointer data)
{
  g_autofree Search *search = data;

  if (!entries)
    g_task_return_new_error (search->task, G_IO_ERROR, G_IO_ERROR_CANCELLED, "%s",
                             _ ("The world was closed."));
  else if (!g_task_return_error_if_cancelled (search->task))
    search->answer (search, entries);
  g_object_unref (search->task);
  g_strfreev (search->words);
}

COMMAND (search, const char *text, AnswerFunc answer, gint64 card, guint number)
{
  if (g_task_return_error_if_cancelled (task))
    return;

  Search wanted = { world,        g_object_ref (task), loam_query_parse (args->text),
                    args->answer, args->card,          args->number };

  loam_index_read (worker->runtime->index, on_read, g_memdup2 (&wanted, sizeof wanted));
}

static GTask *
new_task (LoamSession *session, GCancellable *cancellable, GAsyncReadyCallback callback,
          gpointer data)
{
  GTask *task = g_task_new (NULL, cancellable, callback, data);

  g_task_set_task_data (task, g_object_ref (session->closing), g_object_unref);
  return task;
}

/* First those whose title matches. A card may have gone while the index was being read. */
static GPtrArray *
select_matches (Search *search, GPtrArray *entries)
{
  GPtrArray *by_title = g_ptr_array_new (), *others = g_ptr_array_new ();

  for (guint i = 0; i < entries->len; i++) {
    LoamIndexEntry *entry = entries->pdata[i];

    if (loam_entry_matches (entry, search->words)
        && loam_world_get_card (search->world, entry->card, NULL))
      g_ptr_array_add (loam_entry_title_matches (entry, search->words) ? by_title : others, entry);
  }
  g_ptr_array_extend_and_steal (by_title, others);
  return by_title;
}

static void
answer_matches (Search *search, GPtrArray *entries)
{
  g_autoptr (GPtrArray) found = select_matches (search, entries);
  GArray *matches = g_array_sized_new (FALSE, FALSE, sizeof (LoamMatch), found->len);

  for (guint i = 0; i < found->len; i++) {
    const LoamIndexEntry *entry = found->pdata[i];
    LoamMatch match = { entry->card, loam_entry_count_places (entry, search->words) };

    g_array_append_val (matches, match);
  }
  command_answer (search->task, matches, (GDestroyNotify) g_array_unref, NULL);
}

void
loam_session_search (LoamSession *session, const char *text, GCancellable *cancellable,
                     GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, search, PAUSE_REFUSES, new_task (session, cancellable, callback, data),
        .text = arg_text (session, text), .answer = answer_matches);
}

static void
answer_cards (Search *search, GPtrArray *entries)
{
  g_autoptr (GPtrArray) found = select_matches (search, entries);
  GPtrArray *cards = g_ptr_array_new_with_free_func ((GDestroyNotify) loam_card_unref);

  for (guint i = 0; i < MIN (found->len, MAX_LISTED); i++) {
    const LoamIndexEntry *entry = found->pdata[i];
    g_autofree char *excerpt = loam_entry_title_matches (entry, search->words)
                                   ? g_strdup (entry->description)
                                   : loam_entry_get_excerpt (entry, search->words);
    LoamCardInfo info;

    loam_world_get_card (search->world, entry->card, &info);
    g_ptr_array_add (
        cards,
        loam_card_copy (&(LoamCard){
            .id = info.id, .kind = info.kind, .title = entry->title, .description = excerpt }));
  }
  command_answer (search->task, cards, (GDestroyNotify) g_ptr_array_unref, NULL);
}

void
loam_session_list_matches (LoamSession *session, const char *text, GCancellable *cancellable,
                           GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, search, PAUSE_ALLOWS, g_task_new (NULL, cancellable, callback, data),
        .text = arg_text (session, text), .answer = answer_cards);
}

static void
answer_place (Search *search, GPtrArray *entries)
{
  LoamMatchPlace *place = NULL;
  GError *error = NULL;

  for (guint i = 0; i < entries->len && !place; i++) {
    const LoamIndexEntry *entry = entries->pdata[i];

    if (entry->card == search->card && loam_entry_matches (entry, search->words))
      place = loam_entry_seek (entry, search->world, search->words, search->number);
  }
  if (!place)
    g_set_error_literal (&error, G_IO_ERROR, G_IO_ERROR_NOT_FOUND,
                         _ ("The card no longer holds that text."));
  command_answer (search->task, place, (GDestroyNotify) loam_match_place_free, error);
}

void
loam_session_seek (LoamSession *session, gint64 card, const char *text, guint number,
                   GCancellable *cancellable, GAsyncReadyCallback callback, gpointer data)
{
  SEND (session, search, PAUSE_REFUSES, new_task (session, cancellable, callback, data),
        .text = arg_text (session, text), .answer = answer_place, .card = card, .number = number);
}
