"
A message to the view builder was used in a way that cannot work. My text says what to write instead.
"
Class {
	#name : 'AgentViewError',
	#superclass : 'Error',
	#category : 'Agent-View',
	#package : 'Agent-View'
}
