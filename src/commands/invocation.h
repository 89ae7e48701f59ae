/* One run of a command. It does not know whether it is in the process that the user started, or in
 * a window that the command was passed to. */
#pragma once

#include "base/json.h"
#include "commands/command.h"
#include "loam-text.h"
#include "runtime/runtime.h"

/* How long a command waits for handlers, forks and loads that may never end. */
#define LOAM_PATIENCE_SECONDS 60

/* The actor for a program that gives no name. */
#define LOAM_ACTOR_CLIENT "client"

typedef enum {
  LOAM_STREAM_OUT = 1,
  LOAM_STREAM_ERR = 2,
} LoamStream;

typedef struct {
  void (*write) (LoamStream stream, const char *text, gsize length, gpointer data);
  /* The last call. Free the invocation afterwards, but not from here. */
  void (*finished) (LoamExit status, gpointer data);
} LoamTerminal;

struct LoamInvocation {
  const LoamArguments *arguments;
  LoamRuntime *runtime; /* NULL for LOAM_ACCESS_NONE. */
  const char *actor;    /* For history. */
  gboolean is_remote;   /* The world is a window's, and has other things going on. */

  GCancellable *cancellable; /* Cancelling it also stops the job. */
  LoamJob *job;              /* The last that loam_invocation_start_job() was given, or NULL. */
  gboolean shows_transcript;
  GArray *deleted; /* Of gint64: the cards that have gone since it began. */

  const LoamTerminal *terminal;
  gpointer terminal_data;
};

/* All of these must outlive it. */
LoamInvocation *loam_invocation_new (const LoamArguments *arguments, LoamRuntime *runtime,
                                     const LoamTerminal *terminal, gpointer data);
void loam_invocation_free (LoamInvocation *invocation);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamInvocation, loam_invocation_free)

/* ---- For commands ---- */

void loam_invocation_print (LoamInvocation *invocation, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
/* A line on standard error. */
void loam_invocation_tell (LoamInvocation *invocation, const char *format, ...)
    G_GNUC_PRINTF (2, 3);
/* Each of an array of texts, on a line of standard error, after the prefix. */
void loam_invocation_tell_all (LoamInvocation *invocation, const char *prefix, GPtrArray *texts);

void loam_invocation_finish (LoamInvocation *invocation, LoamExit status);
/* Finishes as done if the error is NULL. Otherwise it tells the error, and finishes as failed. */
void loam_invocation_end (LoamInvocation *invocation, const GError *error);
/* Each tells why, and finishes. */
void loam_invocation_refuse (LoamInvocation *invocation, LoamExit status, const char *format, ...)
    G_GNUC_PRINTF (3, 4);
void loam_invocation_fail_job (LoamInvocation *invocation, LoamJob *job);

void loam_invocation_start_job (LoamInvocation *invocation, LoamJob *job, LoamJobFunc done,
                                gpointer data);

/* Estimates the cards' sizes again, since there is no window to report the real ones. */
void loam_invocation_measure (LoamInvocation *invocation, GArray *cards);

/* Prints the card ID as it was just before that entry or, with 0, as the Trash has it; and
 * finishes.
 */
void loam_show_past_card (LoamInvocation *invocation, guint64 entry);

char *loam_format_local_time (gint64 time, const char *format); /* In microseconds. */
/* The actor's name in history for a client of this name. It never equals one of Loam's own
 * actors. */
char *loam_name_client (const char *name);
/* A sentence that names the newest good backup of a damaged world, or NULL if there is none. */
char *loam_advise_on_damage (const char *path);
