"
A request was redirected more than ten times.
"
Class {
	#name : 'ZnTooManyRedirects',
	#superclass : 'NetworkError',
	#category : 'Network',
	#package : 'Network'
}
