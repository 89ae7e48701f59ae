#include "commands/invocation.h"

#include "arrange/lost-sources.h"
#include "loam-backup.h"
#include "world/debuggable.h"

#define MAX_CLIENT_NAME_LENGTH 60

static void
write_text (LoamInvocation *invocation, LoamStream stream, const char *text)
{
  invocation->terminal->write (stream, text, strlen (text), invocation->terminal_data);
}

/* ---- What the world says meanwhile ---- */

static gboolean
is_own (LoamInvocation *invocation, LoamAction *action)
{
  return !invocation->is_remote
         || (action && invocation->job && action == loam_job_get_options (invocation->job)->action);
}

static void
on_transcript (const char *text, gsize length, gpointer data)
{
  LoamInvocation *invocation = data;
  LoamJob *job = loam_world_current_job (invocation->runtime->world);

  if (invocation->shows_transcript && is_own (invocation, loam_job_get_options (job)->action))
    invocation->terminal->write (LOAM_STREAM_OUT, text, length, invocation->terminal_data);
}

static void
on_notice (LoamNoticeKind kind, gint64 card, const char *text, gpointer data)
{
  LoamInvocation *invocation = data;

  if (invocation->is_remote)
    return;
  if (kind == LOAM_NOTICE_TOAST || kind == LOAM_NOTICE_NOTIFY)
    loam_invocation_tell (invocation, "%s", text);
  else if (kind == LOAM_NOTICE_REVEAL)
    loam_invocation_tell (invocation, "A window would show card %" G_GINT64_FORMAT ".", card);
  else if (kind == LOAM_NOTICE_CLIPBOARD)
    loam_invocation_tell (invocation, "There is no clipboard without a window. It would hold: %s",
                          text);
}

static void
on_sound (gint64 card, GBytes *score, gpointer data)
{
  LoamInvocation *invocation = data;

  if (!invocation->is_remote)
    loam_invocation_tell (invocation, "A window would play a sound.");
}

static void
on_failed (LoamAction *action, gint64 card, LoamFailure *failure, gpointer data)
{
  if (is_own (data, action)) {
    g_autofree char *report = loam_failure_report (failure);

    loam_invocation_tell (data, "warning: a turn in the background was rolled back: %s", report);
  }
}

static void
on_card_changed (gint64 card, gpointer data)
{
  LoamInvocation *invocation = data;

  if (!loam_world_get_card (invocation->runtime->world, card, NULL))
    g_array_append_val (invocation->deleted, card);
}

static const LoamWorldObserver observer = {
  .card_changed = on_card_changed,
  .notice = on_notice,
  .sound = on_sound,
  .failed = on_failed,
  .transcript = on_transcript,
};

static void
on_cancelled (LoamInvocation *invocation)
{
  if (invocation->job)
    loam_job_stop (invocation->job);
}

LoamInvocation *
loam_invocation_new (const LoamArguments *arguments, LoamRuntime *runtime,
                     const LoamTerminal *terminal, gpointer data)
{
  LoamInvocation *invocation = g_new0 (LoamInvocation, 1);

  invocation->arguments = arguments;
  invocation->runtime = runtime;
  invocation->actor = LOAM_ACTOR_USER;
  invocation->cancellable = g_cancellable_new ();
  invocation->deleted = loam_ids_new ();
  invocation->terminal = terminal;
  invocation->terminal_data = data;
  g_signal_connect_swapped (invocation->cancellable, "cancelled", G_CALLBACK (on_cancelled),
                            invocation);
  if (runtime)
    loam_world_add_observer (runtime->world, &observer, invocation);
  return invocation;
}

void
loam_invocation_free (LoamInvocation *invocation)
{
  if (invocation->runtime)
    loam_world_remove_observer (invocation->runtime->world, &observer, invocation);
  g_signal_handlers_disconnect_by_data (invocation->cancellable, invocation);
  g_object_unref (invocation->cancellable);
  g_clear_pointer (&invocation->job, loam_job_unref);
  g_array_unref (invocation->deleted);
  g_free (invocation);
}

/* ---- For commands ---- */

void
loam_invocation_print (LoamInvocation *invocation, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  write_text (invocation, LOAM_STREAM_OUT, text);
}

void
loam_invocation_tell (LoamInvocation *invocation, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);

  g_autofree char *line = g_strconcat (text, "\n", NULL);

  write_text (invocation, LOAM_STREAM_ERR, line);
}

void
loam_invocation_tell_all (LoamInvocation *invocation, const char *prefix, GPtrArray *texts)
{
  for (guint i = 0; texts && i < texts->len; i++)
    loam_invocation_tell (invocation, "%s%s", prefix, (const char *) texts->pdata[i]);
}

static void
tell_of_lost_sources (LoamInvocation *invocation)
{
  LoamWorld *world = invocation->runtime->world;
  g_autoptr (GArray) all = loam_find_lost_sources (world);

  for (guint i = 0; i < all->len; i++) {
    const LoamLostSource *lost = &g_array_index (all, LoamLostSource, i);
    g_autofree char *reader = loam_ids_contain (invocation->deleted, lost->source)
                                  ? loam_world_card_title (world, lost->reader)
                                  : NULL;

    if (reader)
      loam_invocation_tell (invocation,
                            "warning: “%s” (card %" G_GINT64_FORMAT
                            ") was deleted, and “%s” (card %" G_GINT64_FORMAT ") still uses it.",
                            lost->title, lost->source, reader, lost->reader);
  }
}

void
loam_invocation_finish (LoamInvocation *invocation, LoamExit status)
{
  if (status == LOAM_EXIT_DONE && invocation->deleted->len > 0
      && !loam_world_is_paused (invocation->runtime->world))
    tell_of_lost_sources (invocation);
  invocation->terminal->finished (status, invocation->terminal_data);
}

void
loam_invocation_refuse (LoamInvocation *invocation, LoamExit status, const char *format, ...)
{
  va_list args;

  va_start (args, format);
  g_autofree char *text = g_strdup_vprintf (format, args);
  va_end (args);
  loam_invocation_tell (invocation, "loam: %s", text);
  loam_invocation_finish (invocation, status);
}

void
loam_invocation_end (LoamInvocation *invocation, const GError *error)
{
  gboolean no_card = g_error_matches (error, LOAM_WORLD_ERROR, LOAM_WORLD_ERROR_NO_CARD);

  if (error)
    loam_invocation_refuse (invocation, LOAM_EXIT_FAILED, "%s%s", error->message,
                            no_card ? " “loam cards” lists the cards." : "");
  else
    loam_invocation_finish (invocation, LOAM_EXIT_DONE);
}

void
loam_invocation_fail_job (LoamInvocation *invocation, LoamJob *job)
{
  g_autofree char *report = loam_failure_report (loam_job_get_failure (job));

  loam_invocation_tell (invocation, "%s", report);
  loam_invocation_finish (invocation, LOAM_EXIT_FAILED);
}

void
loam_invocation_start_job (LoamInvocation *invocation, LoamJob *job, LoamJobFunc done,
                           gpointer data)
{
  g_clear_pointer (&invocation->job, loam_job_unref);
  invocation->job = loam_job_ref (job);
  loam_job_start (job, done, data);
}

void
loam_invocation_measure (LoamInvocation *invocation, GArray *cards)
{
  if (!invocation->is_remote)
    loam_world_measure_cards (invocation->runtime->world, cards);
}

char *
loam_format_local_time (gint64 time, const char *format)
{
  g_autoptr (GDateTime) local = g_date_time_new_from_unix_local (time / G_USEC_PER_SEC);

  return local ? g_date_time_format (local, format) : g_strdup ("");
}

char *
loam_name_client (const char *name)
{
  static const char *const own[] = { LOAM_ACTOR_USER, LOAM_ACTOR_REQUEST, LOAM_ACTOR_ROUTINE,
                                     LOAM_ACTOR_CARD, NULL };
  g_autofree char *line = loam_text_shorten_line (name, MAX_CLIENT_NAME_LENGTH);
  g_autofree char *folded = g_ascii_strdown (line, -1);

  if (*line == '\0')
    return g_strdup (LOAM_ACTOR_CLIENT);
  return g_strconcat (line, g_strv_contains (own, folded) ? " (client)" : "", NULL);
}

char *
loam_advise_on_damage (const char *path)
{
  g_autofree char *backup = loam_backup_find_newest (path);

  if (!backup)
    return NULL;
  return g_strdup_printf ("Its newest good backup is %s. Opening the world in the window offers to "
                          "restore it.",
                          backup);
}
