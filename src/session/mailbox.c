#include "session/mailbox.h"

struct LoamMailbox {
  GSource source;
  GAsyncQueue *queue;
  GQueue put_off; /* Older than all that is in the queue. */
  gpointer owner;
  gboolean is_held;
};

typedef struct {
  LoamLetterFunc func;
  gpointer letter;
  GDestroyNotify destroy;
} Envelope;

static void
envelope_free (gpointer data)
{
  Envelope *envelope = data;

  if (envelope->destroy)
    envelope->destroy (envelope->letter);
  g_free (envelope);
}

static void
open_envelope (LoamMailbox *mailbox, Envelope *envelope)
{
  envelope->func (mailbox->owner, envelope->letter);
  envelope_free (envelope);
}

static Envelope *
take_next (LoamMailbox *mailbox)
{
  return mailbox->put_off.length > 0 ? g_queue_pop_head (&mailbox->put_off)
                                     : g_async_queue_try_pop (mailbox->queue);
}

/* Only what is there already, so that a busy sender cannot starve the context's other sources. */
static gboolean
deliver (GSource *source, GSourceFunc callback, gpointer data)
{
  LoamMailbox *mailbox = (LoamMailbox *) source;

  g_source_set_ready_time (source, -1);
  for (int count = g_async_queue_length (mailbox->queue) + (int) mailbox->put_off.length;
       count > 0 && !mailbox->is_held && !g_source_is_destroyed (source); count--) {
    Envelope *envelope = take_next (mailbox);

    if (envelope)
      open_envelope (mailbox, envelope);
  }
  return G_SOURCE_CONTINUE;
}

static void
finalize (GSource *source)
{
  g_queue_clear_full (&((LoamMailbox *) source)->put_off, envelope_free);
  g_async_queue_unref (((LoamMailbox *) source)->queue);
}

LoamMailbox *
loam_mailbox_new (GMainContext *context, gpointer owner)
{
  static GSourceFuncs funcs = { .dispatch = deliver, .finalize = finalize };
  LoamMailbox *mailbox = (LoamMailbox *) g_source_new (&funcs, sizeof (LoamMailbox));

  mailbox->queue = g_async_queue_new_full (envelope_free);
  mailbox->owner = owner;
  g_source_attach (&mailbox->source, context);
  return mailbox;
}

void
loam_mailbox_close (LoamMailbox *mailbox)
{
  g_source_destroy (&mailbox->source);
  g_source_unref (&mailbox->source);
}

void
loam_mailbox_hold (LoamMailbox *mailbox, gboolean hold)
{
  mailbox->is_held = hold;
  g_source_set_ready_time (&mailbox->source, 0);
}

void
loam_mailbox_wait (LoamMailbox *mailbox,
                   gboolean (*is_urgent) (LoamLetterFunc func, gconstpointer letter))
{
  Envelope *envelope = g_async_queue_pop (mailbox->queue);

  if (is_urgent (envelope->func, envelope->letter)) {
    open_envelope (mailbox, envelope);
  } else {
    g_queue_push_tail (&mailbox->put_off, envelope);
    g_source_set_ready_time (&mailbox->source, 0);
  }
}

void
loam_mailbox_post (LoamMailbox *mailbox, LoamLetterFunc func, gpointer letter,
                   GDestroyNotify destroy)
{
  Envelope envelope = { func, letter, destroy };

  g_async_queue_push (mailbox->queue, g_memdup2 (&envelope, sizeof envelope));
  g_source_set_ready_time (&mailbox->source, 0);
}
