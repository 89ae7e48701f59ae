"
The user has not allowed that host, or a secret cannot be had or may not go there.
"
Class {
	#name : 'AgentAccessDenied',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
