/* What the window asks for in loam-files.h. */
#include "files/files.h"
#include "files/table-saving.h"
#include "session/session-private.h"

#include <glib/gi18n.h>

static void
return_cards (Worker *worker, Command *command, GArray *cards, GError *error)
{
  loam_presenter_flush (worker->presenter);
  if (cards)
    g_task_return_pointer (command->task, cards, (GDestroyNotify) g_array_unref);
  else
    g_task_return_error (command->task, error);
}

static Command *
command_with (GPtrArray *readings, GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->task = g_task_new (NULL, NULL, callback, data);
  g_task_set_task_data (command->task, g_ptr_array_ref (readings),
                        (GDestroyNotify) g_ptr_array_unref);
  return command;
}

static void
add_files (Worker *worker, Command *command)
{
  GError *error = NULL;
  GArray *cards =
      loam_files_add (worker->runtime->world, LOAM_ACTOR_USER, g_task_get_task_data (command->task),
                      command->flag ? &command->rect : NULL, &error);

  return_cards (worker, command, cards, error);
}

void
loam_session_add_files (LoamSession *session, GPtrArray *readings, const LoamRect *place,
                        GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_with (readings, callback, data);

  command->flag = place != NULL;
  if (place)
    command->rect = *place;
  session_post (session, add_files, command);
}

static void
replace_file (Worker *worker, Command *command)
{
  const GPtrArray *readings = g_task_get_task_data (command->task);
  g_autofree char *title = loam_world_card_title (worker->runtime->world, command->id);
  g_autoptr (GString) warnings = g_string_new (NULL);
  GError *error = NULL;
  g_autoptr (LoamAction) action = loam_files_replace (
      worker->runtime->world, LOAM_ACTOR_USER, command->id, readings->pdata[0], warnings, &error);

  if (!action) {
    return_cards (worker, command, NULL, error);
    return;
  }

  g_autofree char *done = g_strdup_printf (_ ("Replaced “%s”"), title);

  worker_toast (worker, warnings->len > 0 ? warnings->str : done, action);
  return_cards (worker, command, g_array_ref (command->cards), NULL);
}

void
loam_session_replace_file (LoamSession *session, gint64 card, GPtrArray *readings,
                           GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_with (readings, callback, data);

  command->id = card;
  g_array_append_val (command->cards, card);
  session_post (session, replace_file, command);
}

GArray *
loam_session_add_files_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}

static void
save_table (Worker *worker, Command *command)
{
  GError *error = NULL;
  GBytes *csv = loam_save_table (worker->runtime->world, command->id, command->event->root,
                                 command->event->node, &error);

  if (csv)
    g_task_return_pointer (command->task, csv, (GDestroyNotify) g_bytes_unref);
  else
    g_task_return_error (command->task, error);
}

void
loam_session_save_table (LoamSession *session, gint64 card, LoamView *root, const LoamView *table,
                         GAsyncReadyCallback callback, gpointer data)
{
  Command *command = command_new (NULL, 0);

  command->id = card;
  /* It is never handled, but holds the tree, and with that the table's rows. */
  command->event = loam_view_event_new (root, table, LOAM_INPUT_ROWS, NULL);
  command->task = g_task_new (NULL, NULL, callback, data);
  session_post_reading (session, save_table, command);
}

GBytes *
loam_session_save_table_finish (GAsyncResult *result, GError **error)
{
  return g_task_propagate_pointer (G_TASK (result), error);
}
