"
Code that came with an import was sent a message before the user trusted it. Only the user can trust it: with the Trust button on its card, or with loam trust.
"
Class {
	#name : 'AgentNotTrusted',
	#superclass : 'Error',
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}
