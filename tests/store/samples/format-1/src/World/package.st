Package { #name : 'World' }
