#include "ide/proposal.h"

struct _LoamProposal {
  GObject parent_instance;
  LoamCompletion completion;
};

G_DEFINE_FINAL_TYPE_WITH_CODE (LoamProposal, loam_proposal, G_TYPE_OBJECT,
                               G_IMPLEMENT_INTERFACE (GTK_SOURCE_TYPE_COMPLETION_PROPOSAL, NULL))

const LoamCompletion *
loam_proposal_get_completion (LoamProposal *self)
{
  return &self->completion;
}

static void
loam_proposal_finalize (GObject *object)
{
  g_free (LOAM_PROPOSAL (object)->completion.text);
  g_free (LOAM_PROPOSAL (object)->completion.origin);
  G_OBJECT_CLASS (loam_proposal_parent_class)->finalize (object);
}

static void
loam_proposal_class_init (LoamProposalClass *klass)
{
  G_OBJECT_CLASS (klass)->finalize = loam_proposal_finalize;
}

static void
loam_proposal_init (LoamProposal *self)
{
}

LoamProposal *
loam_proposal_new (const LoamCompletion *completion)
{
  LoamProposal *self = g_object_new (LOAM_TYPE_PROPOSAL, NULL);

  self->completion = (LoamCompletion){ g_strdup (completion->text), g_strdup (completion->origin) };
  return self;
}
