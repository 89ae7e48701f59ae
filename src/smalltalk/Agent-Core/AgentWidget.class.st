"
A card that you define: give a subclass slots for its state and a #renderOn: for its look, then send it #summon.

	Counter >> initialize [ super initialize. count := 0 ]
	Counter >> renderOn: ui [
		ui hero: count.
		ui button: '+' do: [ count := count + 1 ] ]
"
Class {
	#name : 'AgentWidget',
	#superclass : 'AgentCard',
	#category : 'Agent-Core',
	#package : 'Agent-Core'
}
