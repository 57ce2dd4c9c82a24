in-words-barred = O Discord não me deixa anexar arquivos aqui, então vai em texto.
in-words-undrawn = Não consegui desenhar a imagem, então vai em texto.
no-file-barred = O Discord não me deixa anexar arquivos aqui. Peça de novo por mensagem direta.
no-file-undrawn = Não consegui desenhar a imagem. Peça de novo por mensagem direta.
missing-bot-user = Só meus comandos foram adicionados a este servidor. Dá para jogar, mas após um tempo parada esta mensagem pode atrasar. Quem gerencia o servidor resolve isso com meu link de convite.
missing-thread-member = Não estou neste tópico privado. Dá para jogar, mas após um tempo parada esta mensagem pode atrasar. Me mencione aqui para me adicionar, ou me dê **Gerenciar tópicos**.
missing-permissions =
    Não tenho { $count ->
        [1] a permissão
       *[other] as permissões
    } { $permissions } aqui. Dá para jogar, mas esta mensagem pode atrasar ou perder as imagens. A moderação resolve nas configurações do canal.
permission-view-channel = Ver canal
permission-connect = Conectar
permission-send-messages = Enviar mensagens
permission-send-messages-in-threads = Enviar mensagens em tópicos
permission-create-public-threads = Criar tópicos públicos
permission-embed-links = Inserir links
permission-attach-files = Anexar arquivos
