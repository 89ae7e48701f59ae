/* A request to the model, as the window and the command line see it.
 *
 * These are plain values. Each is immutable once it has been handed over and is atomically
 * reference-counted, so it may cross threads. */
#pragma once

#include <glib.h>

/* Why a request failed. Each message says what to do about it. */
#define LOAM_REQUEST_ERROR (loam_request_error_quark ())
GQuark loam_request_error_quark (void);

typedef enum {
  LOAM_REQUEST_ERROR_NO_KEY,   /* None is stored or set: open the set-up, then ask again. */
  LOAM_REQUEST_ERROR_KEYRING,  /* Locked or missing: offer a key for this run only. */
  LOAM_REQUEST_ERROR_BAD_KEY,  /* The provider rejected it. */
  LOAM_REQUEST_ERROR_SETTINGS, /* An unknown profile, provider or model, or a bad address. */
  LOAM_REQUEST_ERROR_NETWORK,
  LOAM_REQUEST_ERROR_PROVIDER, /* Any other server error, or a malformed reply. */
  LOAM_REQUEST_ERROR_REFUSED,  /* The model declined. */
  LOAM_REQUEST_ERROR_TOO_LONG, /* For the model's context. */
  LOAM_REQUEST_ERROR_LIMIT,    /* One of the user's own limits. */
  LOAM_REQUEST_ERROR_INVALID,  /* An empty request, an unknown card or an unknown tool. */
} LoamRequestError;

/* What to ask, and which model. Only the text is required. */
typedef struct {
  char *text;
  GArray *selection; /* Of gint64: card ids, in order. Never NULL. */
  gint64 reply_to;   /* The note that this answers, or 0. */

  /* The part of the canvas that is on screen; empty without a window. */
  double view_x, view_y, view_width, view_height;

  /* A saved profile (else the current one), and what overrides it for this request. */
  char *profile;
  char *provider;
  char *model;
  char *base_url;
} LoamRequest;

/* Fill in the other fields, with strings that it will own, before handing it over. */
LoamRequest *loam_request_new (const char *text);
LoamRequest *loam_request_ref (LoamRequest *request);
void loam_request_unref (LoamRequest *request);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamRequest, loam_request_unref)

/* In tokens. The input includes what was cached. */
typedef struct {
  gint64 input;
  gint64 output;
  gint64 cached;
} LoamUsage;

typedef enum {
  /* What is happening now, as a phrase that replaces the last: "Asking claude-sonnet-5-6". */
  LOAM_PROGRESS_STEP,
  /* A piece to append to the model's words, its reasoning, or the code that it is writing. */
  LOAM_PROGRESS_TEXT,
  LOAM_PROGRESS_THINKING,
  LOAM_PROGRESS_CODE,
  /* Discard the pieces since the last step: their reply was interrupted. */
  LOAM_PROGRESS_DISCARD,
  /* A tool's whole result, as sent to the model. */
  LOAM_PROGRESS_RESULT,
} LoamProgressKind;

typedef struct {
  LoamProgressKind kind;
  char *text;        /* Valid UTF-8; never NULL. */
  guint model_calls; /* So far, with the one under way. */
  LoamUsage usage;   /* So far. */
} LoamProgress;

LoamProgress *loam_progress_new (LoamProgressKind kind, const char *text);
LoamProgress *loam_progress_ref (LoamProgress *progress);
void loam_progress_unref (LoamProgress *progress);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamProgress, loam_progress_unref)

typedef enum {
  LOAM_REQUEST_DONE,
  LOAM_REQUEST_FAILED,
  LOAM_REQUEST_CANCELLED,
} LoamRequestStatus;

const char *loam_request_status_name (LoamRequestStatus status); /* "done", "failed", ... */

/* How a request ended. One that failed or was cancelled keeps what it finished. */
typedef struct {
  LoamRequestStatus status;
  char *answer;  /* The model's final message, in Markdown; never NULL. */
  GError *error; /* In LOAM_REQUEST_ERROR; set exactly when it failed. */
  guint model_calls;
  LoamUsage usage;
  GArray *cards;      /* Of gint64: the cards that it added or changed, its note included. */
  gint64 note;        /* The note that its answer became, or 0. */
  gint64 action;      /* What to undo, or 0 if it changed nothing. */
  GPtrArray *removed; /* Of LoamRemoved (loam-removals.h): the user's data that it removed. */
} LoamOutcome;

LoamOutcome *loam_outcome_new (void);
LoamOutcome *loam_outcome_ref (LoamOutcome *outcome);
void loam_outcome_unref (LoamOutcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC (LoamOutcome, loam_outcome_unref)

/* One line of JSON: {status, answer, model_calls, usage, cards, removed, action}, and error if it
 * failed. */
char *loam_outcome_to_json (const LoamOutcome *outcome);
